export * from '../feed/testing/loopback-feed';
