import { createPrivateKey, type KeyObject } from 'node:crypto';
import { type OAuthSettings, UsageError } from '@mcp-inspector/target';

const ALGORITHMS: Record<string, string> = {
  rsa: 'RS256',
  prime256v1: 'ES256',
  secp384r1: 'ES384',
  secp521r1: 'ES512',
};

/** A client's key in the one form that the SDK reads, with the algorithm that goes with its type. */
export function privateKeyFrom(pem: string): NonNullable<OAuthSettings['privateKey']> {
  let key: KeyObject;
  try {
    key = createPrivateKey(pem);
  } catch {
    throw new UsageError("The client's key can't be read. It must be a private key in PEM, with no passphrase.");
  }
  const type = key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType;
  const algorithm = ALGORITHMS[type ?? ''];
  if (!algorithm) throw new UsageError(`The client's key is ${type}. Give an RSA, P-256, P-384 or P-521 key.`);
  return { pem: key.export({ type: 'pkcs8', format: 'pem' }).toString(), algorithm };
}
