export const packMethods = {};

export interface PackEvents {}
