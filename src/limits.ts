/** The largest robots.txt that `parse` takes by default. */
export const DEFAULT_MAX_BYTES = 8_388_608;

/** The longest path and query, as requested. */
export const MAX_PATH_LENGTH = 16_384;

/** Far longer than any real agent name. It bounds the work on a token's parents, and the size of cache keys. */
export const MAX_NAME_LENGTH = 2048;
