/* The opening example shows the most common surprise: a named group replaces `*`. */

export const EXAMPLE = `User-agent: *
Content-Signal: search=yes, ai-train=no
Disallow: /account/
Disallow: /checkout/

# A named group replaces * and does not add to it.
# So Googlebot may fetch /account/ and /checkout/.
User-agent: Googlebot
Disallow: /drafts/
Allow: /drafts/preview

User-agent: GPTBot
Disallow: /

Sitemap: https://example.com/sitemap.xml
`;

export const EXAMPLE_AFTER = EXAMPLE.replace(/# A named.*\n.*\n/, "")
  .replace("Disallow: /drafts/\n", "Disallow: /account/\nDisallow: /checkout/\nDisallow: /drafts/\n")
  .replace("User-agent: GPTBot\n", "User-agent: GPTBot\nAllow: /blog/\n");

export const EXAMPLE_URLS = `https://example.com/account/settings
https://example.com/drafts/launch
https://example.com/drafts/preview`;
