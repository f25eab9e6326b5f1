export const MAX_FILE_MIB = 8;

/** The size of a sitemap, by sitemaps.org. */
export const MAX_LIST_MIB = 50;
