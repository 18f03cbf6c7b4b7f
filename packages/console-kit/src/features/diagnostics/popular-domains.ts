/** Sites of which at least one answers in any country. */
export const POPULAR_DOMAINS = ['google.com', 'baidu.com', 'bing.com', 'qq.com', 'wikipedia.org']
