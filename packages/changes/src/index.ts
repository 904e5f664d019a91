export { catalogChanges, type ItemChange } from './catalog-changes.ts';
