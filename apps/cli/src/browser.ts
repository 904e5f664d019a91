import open from 'open';

export async function openBrowser(url: string): Promise<void> {
  const opener = await open(url);
  await new Promise((resolve, reject) => opener.once('error', reject).once('spawn', resolve));
}
