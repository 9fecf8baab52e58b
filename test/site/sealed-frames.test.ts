import { readFileSync } from 'node:fs';

// Chromium, which the other tests use, cannot show this: it is WebKit that has refused such a script.
test.each(['port-frame', 'inspector-frame'])(
  "%s, which has no origin, admits its one script without 'self'",
  (page) => {
    const html = readFileSync(`${__dirname}/../../dist/site/${page}.html`, 'utf8');
    const [, policy] = /Content-Security-Policy"? content="([^"]*)"/.exec(html)!;
    const nonces = html.match(/<script[^>]*>/g)!.map((tag) => /nonce="?(\w+)/.exec(tag)?.[1]);
    expect(policy).not.toContain("'self'");
    expect(nonces).toEqual([/script-src 'nonce-(\w+)'/.exec(policy)![1]]);
  },
);
