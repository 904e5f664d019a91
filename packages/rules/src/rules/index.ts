import type { Family } from '../finding.ts';
import type { Rule } from '../rule.ts';
import { danglingRef } from './catalog/dangling-ref.ts';
import { duplicateName } from './catalog/duplicate-name.ts';
import { invalidDefault } from './catalog/invalid-default.ts';
import { invalidPattern } from './catalog/invalid-pattern.ts';
import { invalidSchema } from './catalog/invalid-schema.ts';
import { listEntryShape } from './catalog/list-entry-shape.ts';
import { missingDescription } from './catalog/missing-description.ts';
import { resourceUri } from './catalog/resource-uri.ts';
import { toolName } from './catalog/tool-name.ts';
import { unknownRequired } from './catalog/unknown-required.ts';
import { uriTemplate } from './catalog/uri-template.ts';
import { xMcpHeader } from './catalog/x-mcp-header.ts';
import { hostConfig } from './hosts/host-config.ts';
import { hostDescriptionLength } from './hosts/host-description-length.ts';
import { hostResultSize } from './hosts/host-result-size.ts';
import { hostSchema } from './hosts/host-schema.ts';
import { hostToolCount } from './hosts/host-tool-count.ts';
import { hostToolName } from './hosts/host-tool-name.ts';
import { hiddenInstructions } from './safety/hidden-instructions.ts';
import { invisibleCharacters } from './safety/invisible-characters.ts';
import { plainHttpCredentials } from './safety/plain-http-credentials.ts';
import { secretEchoed } from './safety/secret-echoed.ts';
import { toolChanged } from './safety/tool-changed.ts';
import { batch } from './specification/batch.ts';
import { cacheFields } from './specification/cache-fields.ts';
import { cursorLoop } from './specification/cursor-loop.ts';
import { deprecatedFeature } from './specification/deprecated-feature.ts';
import { duplicateReply } from './specification/duplicate-reply.ts';
import { envelope } from './specification/envelope.ts';
import { errorCode } from './specification/error-code.ts';
import { gluedReply } from './specification/glued-reply.ts';
import { httpContentType } from './specification/http-content-type.ts';
import { httpStatus } from './specification/http-status.ts';
import { inputRequired } from './specification/input-required.ts';
import { invalidArguments } from './specification/invalid-arguments.ts';
import { invalidJson } from './specification/invalid-json.ts';
import { invalidUtf8 } from './specification/invalid-utf8.ts';
import { originUnchecked } from './specification/origin-unchecked.ts';
import { outputSchema } from './specification/output-schema.ts';
import { paramsShape } from './specification/params-shape.ts';
import { ping } from './specification/ping.ts';
import { progressOrder } from './specification/progress-order.ts';
import { progressToken } from './specification/progress-token.ts';
import { protocolVersion } from './specification/protocol-version.ts';
import { resultShape } from './specification/result-shape.ts';
import { resultType } from './specification/result-type.ts';
import { reusedRequestId } from './specification/reused-request-id.ts';
import { serverRequest } from './specification/server-request.ts';
import { sessionId } from './specification/session-id.ts';
import { strayStdout } from './specification/stray-stdout.ts';
import { structuredWithoutText } from './specification/structured-without-text.ts';
import { subscription } from './specification/subscription.ts';
import { undeclaredCapability } from './specification/undeclared-capability.ts';
import { unimplementedCapability } from './specification/unimplemented-capability.ts';
import { unknownContentBlock } from './specification/unknown-content-block.ts';
import { unknownMethod } from './specification/unknown-method.ts';
import { unknownReplyId } from './specification/unknown-reply-id.ts';
import { unrequestedLog } from './specification/unrequested-log.ts';
import { unterminatedMessage } from './specification/unterminated-message.ts';

export const FAMILIES: Record<Family, Rule[]> = {
  specification: [
    batch,
    cacheFields,
    cursorLoop,
    deprecatedFeature,
    duplicateReply,
    envelope,
    errorCode,
    gluedReply,
    httpContentType,
    httpStatus,
    inputRequired,
    invalidArguments,
    invalidJson,
    invalidUtf8,
    originUnchecked,
    outputSchema,
    paramsShape,
    ping,
    progressOrder,
    progressToken,
    protocolVersion,
    resultShape,
    resultType,
    reusedRequestId,
    serverRequest,
    sessionId,
    strayStdout,
    structuredWithoutText,
    subscription,
    undeclaredCapability,
    unimplementedCapability,
    unknownContentBlock,
    unknownMethod,
    unknownReplyId,
    unrequestedLog,
    unterminatedMessage,
  ],
  catalog: [
    danglingRef,
    duplicateName,
    invalidDefault,
    invalidPattern,
    invalidSchema,
    listEntryShape,
    missingDescription,
    resourceUri,
    toolName,
    unknownRequired,
    uriTemplate,
    xMcpHeader,
  ],
  hosts: [hostConfig, hostDescriptionLength, hostResultSize, hostSchema, hostToolCount, hostToolName],
  safety: [hiddenInstructions, invisibleCharacters, plainHttpCredentials, secretEchoed, toolChanged],
};

export const RULES: readonly Rule[] = Object.values(FAMILIES).flat();
