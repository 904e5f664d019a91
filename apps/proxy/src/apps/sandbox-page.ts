import type { SandboxReport } from '@mcp-inspector/api';

/**
 * Runs in the browser, from its own source text, so it may use nothing outside itself. It puts the app in a frame that
 * inherits this page's policy, and passes messages between the app and the inspector's page.
 */
function relay(): void {
  const OWN = 'ui/notifications/sandbox-';
  const frame = document.createElement('iframe');
  const tell = (name: string, params: object): void =>
    parent.postMessage({ jsonrpc: '2.0', method: OWN + name, params }, '*');
  const report = (what: SandboxReport): void => tell('report', what);
  const reportViolation = ({ effectiveDirective, blockedURI }: SecurityPolicyViolationEvent): void =>
    report({ type: 'violation', directive: effectiveDirective, blocked: blockedURI });

  function load({ html, allow }: { html: string; allow: string }): void {
    frame.title = 'App';
    frame.allow = allow;
    const view = document.body.appendChild(frame).contentWindow as Window;
    // Opening a document drops its listeners. Added in between, they see the first line, and the HTML stays as it is.
    view.document.open();
    view.addEventListener('securitypolicyviolation', reportViolation);
    view.addEventListener('error', ({ message, lineno }) => report({ type: 'error', message, line: lineno }));
    view.addEventListener('unhandledrejection', ({ reason }) =>
      report({ type: 'error', message: `Unhandled rejection: ${reason}` }),
    );
    view.document.write(html);
    view.document.close();
  }

  addEventListener('securitypolicyviolation', reportViolation);
  addEventListener('message', ({ source, origin, data }) => {
    const isOwn = String(data?.method).startsWith(OWN);
    if (source === parent && !isOwn) frame.contentWindow?.postMessage(data, location.origin);
    else if (source === parent && !frame.isConnected) load(data.params);
    else if (source === frame.contentWindow && origin === location.origin && !isOwn) parent.postMessage(data, '*');
  });
  tell('proxy-ready', {});
}

export const SANDBOX_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="color-scheme" content="light dark">
<title>App sandbox</title>
<style>html, body, iframe { display: block; width: 100%; height: 100%; margin: 0; border: 0 }</style>
<body><script>(${relay})()</script></body>
</html>`;
