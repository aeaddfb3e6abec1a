import { generateKeyPairSync, sign } from "node:crypto";

function der(tag: number, ...parts: (Buffer | number[] | string)[]): Buffer {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const { length } = body;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from([tag, ...size]), body]);
}

const sequence = (...parts: Buffer[]) => der(0x30, ...parts);
const oid = (hex: string) => der(0x06, Buffer.from(hex, "hex"));
const time = (date: Date) => der(0x17, date.toISOString().replace(/^\d\d|[-:T]|\.\d+/g, ""));
const DAY = 86_400_000;

/** For 127.0.0.1 unless `host` is given, and self-signed unless `issuer` is. Node has no call that makes one. */
export function makeCertificate({ name = "test", host = "", days = 30, issuer = undefined, isAuthority = false } = {}) {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const expires = new Date(Math.floor((Date.now() + days * DAY) / 1000) * 1000);
  const ecdsaWithSha256 = sequence(oid("2a8648ce3d040302"));
  const subject = sequence(der(0x31, sequence(oid("550403"), der(0x0c, name))));
  const altName = sequence(oid("551d11"), der(0x04, sequence(host ? der(0x82, host) : der(0x87, [127, 0, 0, 1]))));
  const basicConstraints = sequence(oid("551d13"), der(0x01, [0xff]), der(0x04, sequence(der(0x01, [0xff]))));
  const body = sequence(
    der(0xa0, der(0x02, [2])),
    der(0x02, [1]),
    ecdsaWithSha256,
    issuer?.subject ?? subject,
    sequence(time(new Date(Date.now() - 90 * DAY)), time(expires)),
    subject,
    publicKey.export({ type: "spki", format: "der" }),
    der(0xa3, sequence(isAuthority ? basicConstraints : altName)),
  );
  const whole = sequence(body, ecdsaWithSha256, der(0x03, [0], sign("sha256", body, issuer?.key ?? privateKey)));
  const lines = whole.toString("base64").replace(/.{1,64}/g, "$&\n");
  const cert = `-----BEGIN CERTIFICATE-----\n${lines}-----END CERTIFICATE-----\n`;
  return { cert, key: privateKey.export({ type: "sec1", format: "pem" }).toString(), expires, subject };
}
