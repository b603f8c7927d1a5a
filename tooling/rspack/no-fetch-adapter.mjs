// Stands in for axios's fetch adapter, which a browser never reaches.
export const getFetch = () => false;
export const isFetchAdapter = () => false;
