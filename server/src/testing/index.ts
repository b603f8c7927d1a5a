import { removeTestServers } from './test-server';

export * from './test-server';
export * from './world';

afterAll(removeTestServers);
