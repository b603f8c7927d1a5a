export { sampleCard } from '../demo/sample-card';
