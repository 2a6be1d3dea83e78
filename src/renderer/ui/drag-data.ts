/** The DataTransfer type under which the file tree offers a path. */
export const PATH_DRAG_TYPE = 'application/x-fragsheet-path';
