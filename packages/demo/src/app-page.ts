/** The shelf's app. It speaks the extension's JSON-RPC by hand, so that all of it can be read here. */
export const SHELF_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>The shelf</title>
<style>
  body { margin: 0; padding: 4px 12px 12px; font: 13px/1.4 var(--font-sans, system-ui); color: var(--color-text-primary) }
  p, h2 { margin: 0; font-size: inherit }
  ul { display: grid; grid-template-columns: repeat(auto-fit, minmax(84px, 1fr)); row-gap: 12px; margin: 8px 0 0; padding: 0 }
  li { display: grid; justify-items: center; align-content: start; gap: 2px; text-align: center }
  svg { width: 100%; height: 84px; margin-bottom: 6px; border-bottom: 5px solid #a9825c }
  .leaves { fill: #3f9d63 }
  .leaves path { transform-origin: 40px 54px; rotate: calc(var(--side) * 32deg); transition: rotate .6s, fill .6s }
  .thirsty .leaves { fill: #a8a04c }
  .thirsty .leaves path { rotate: calc(var(--side) * 58deg + 12deg) }
  small { color: var(--color-text-secondary, gray) }
  .thirsty small { color: var(--color-text-warning, darkgoldenrod) }
  button { margin-top: 4px; padding: 3px 12px; border: 0; border-radius: 12px; font: inherit; cursor: pointer;
    color: var(--color-text-info, blue); background: var(--color-background-info, lavender) }
</style>
<p role="status">Looking at the shelf…</p>
<ul></ul>
<template>
  <li>
    <svg viewBox="0 0 80 80" aria-hidden="true">
      <g class="leaves">
        <path style="--side: -1.6" opacity=".7" d="M40 54Q27 34 40 18Q53 34 40 54"/>
        <path style="--side: 1.6" opacity=".7" d="M40 54Q27 34 40 18Q53 34 40 54"/>
        <path style="--side: -.8" opacity=".85" d="M40 54Q26 30 40 10Q54 30 40 54"/>
        <path style="--side: .8" opacity=".85" d="M40 54Q26 30 40 10Q54 30 40 54"/>
        <path style="--side: 0" d="M40 54Q25 26 40 3Q55 26 40 54"/>
      </g>
      <path fill="#c8704b" d="M26 58h28l-4 22H30z"/>
      <rect fill="#d9845c" x="23" y="52" width="34" height="8" rx="2"/>
    </svg>
    <h2></h2>
    <small></small>
    <button>Water</button>
  </li>
</template>
<script type="module">
  const root = document.documentElement;
  const [status, list, template] = ['p', 'ul', 'template'].map((name) => document.querySelector(name));
  const pots = new Map();
  const waiting = new Map();
  let lastId = 0;

  const post = (message) => parent.postMessage({ jsonrpc: '2.0', ...message }, '*');
  const request = (method, params) =>
    new Promise((resolve) => {
      waiting.set(++lastId, resolve);
      post({ id: lastId, method, params });
    });

  function adopt({ theme, styles }) {
    if (theme) root.style.colorScheme = theme;
    for (const [name, value] of Object.entries(styles?.variables ?? {})) root.style.setProperty(name, value);
  }

  async function water(id) {
    const { result, error } = await request('tools/call', { name: 'water_plant', arguments: { id } });
    if (error) status.textContent = error.message;
    else draw(result);
  }

  function draw({ content, structuredContent }) {
    status.textContent = content[0].text;
    for (const { id, name, daysSinceWatered, waterEveryDays } of structuredContent?.plants ?? []) {
      if (!pots.has(id)) pots.set(id, list.appendChild(template.content.firstElementChild.cloneNode(true)));
      const [, title, due, button] = pots.get(id).children;
      const days = waterEveryDays - daysSinceWatered;
      pots.get(id).classList.toggle('thirsty', days <= 0);
      title.textContent = name;
      due.textContent = days <= 0 ? 'thirsty' : 'due ' + new Intl.RelativeTimeFormat('en').format(days, 'day');
      button.ariaLabel = 'Water ' + name;
      button.onclick = () => water(id);
    }
  }

  addEventListener('message', ({ source, data }) => {
    if (source !== parent) return;
    if (data.method === undefined) waiting.get(data.id)?.(data);
    else if (data.method === 'ui/notifications/tool-result') draw(data.params);
    else if (data.method === 'ui/notifications/host-context-changed') adopt(data.params);
    else if (data.id !== undefined) post({ id: data.id, result: {} });
  });

  const appInfo = { name: 'shelf', version: '1.0.0' };
  const { result } = await request('ui/initialize', { protocolVersion: '2026-01-26', appInfo, appCapabilities: {} });
  adopt(result.hostContext);
  post({ method: 'ui/notifications/initialized' });
  new ResizeObserver(() => post({ method: 'ui/notifications/size-changed', params: { height: root.offsetHeight } }))
    .observe(document.body);
</script>
</html>
`;
