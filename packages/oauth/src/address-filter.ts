import { type LookupAddress, lookup } from 'node:dns';
import { BlockList, isIP, type LookupFunction } from 'node:net';

/** Where cloud machines serve their own credentials. Private ranges stay open: that is where servers are developed. */
const refused = new BlockList();
refused.addSubnet('169.254.0.0', 16);
refused.addSubnet('fe80::', 10, 'ipv6');
refused.addSubnet('fd00:ec2::', 32, 'ipv6');

function refusalOf(address: string, host: string): Error | undefined {
  const family = isIP(address);
  if (family === 0 || !refused.check(address, family === 4 ? 'ipv4' : 'ipv6')) return undefined;
  return new Error(`${host} is a link-local address, to which a server's metadata may not lead.`);
}

/** Throws unless a server's metadata may send us or the user to this URL. The host that the user chose always passes. */
export function checkUrl(url: URL, serverUrl: URL): void {
  if (url.protocol !== 'http:' && url.protocol !== 'https:')
    throw new Error(`A URL that starts with ${url.protocol} is never opened, only http: and https: are.`);
  const refusal = url.hostname !== serverUrl.hostname && refusalOf(url.hostname.replace(/^\[|\]$/g, ''), url.hostname);
  if (refusal) throw refusal;
}

/** Checks the very addresses that the socket will use, so that a name can't pass as one thing and connect as another. */
export function filteredLookup(resolve: LookupFunction = lookup as LookupFunction): LookupFunction {
  return (host, options, done) =>
    resolve(host, options, (error, found, family) => {
      const addresses = error ? [] : [found].flat().map((each) => (each as LookupAddress).address ?? each);
      const refusal = addresses.map((address) => refusalOf(address, `${host} (${address})`)).find(Boolean);
      done(error ?? refusal ?? null, found, family);
    });
}
