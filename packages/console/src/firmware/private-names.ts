/**
 * Property names that pass only between our own functions, so that the build may shorten them. List none that is ever
 * sent, stored, shown or built from parts, and none that the browser knows.
 */
export const PRIVATE_NAMES = [
  // Resources and bindings
  'blank choices disruption effectWithinMs grade harmless inQuery isDone maxBytes maxRows omitted onUpload parts',
  'pollMs readChoices refusals related revision secrets shownBy timeoutMs',
  // The device
  'changeOutcome conceals dismissChangeOutcome dismissOperation doubtsRefusal driver expectedDropouts isWaiting',
  'isWatched keepAlive maxFailures onProgress operationStore operations phase readAt rollsBack sessionStore',
  'setSession setVisible signOut timer unconfirmed updatedAt warnedAt watchers',
  // Forms and props
  'addLabel busy cannotKeep currentVersion describe dirty draft draftKey emptyAction explain field filterable',
  'intro keepHint menuOpen onAdd onCheck onConfirm onDirtyChange onDone onLocalUpgrade onOnlineUpgrade',
  'onRemoteUpgrade onRemove onSave onToggleMenu onUpdate otherRoute otherTitle reveal rowText schema smallPrint',
  'stored submitLabel suggestions urlAt',
].flatMap((line) => line.split(' '))
