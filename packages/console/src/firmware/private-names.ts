/**
 * Property names that pass only between our own functions, so that the build may shorten them. List none that is ever
 * sent, stored, shown or built from parts, and none that the browser knows.
 */
export const PRIVATE_NAMES = [
  // Resources and bindings
  'blank choices disruption effectWithinMs grade harmless inQuery isDone maxBytes maxRows omitted onUpload parts',
  'pollMs readChoices refusals related secrets shownBy timeoutMs',
  'acknowledged appends begin dependsOn fields foresee isThere marks mend normalized normalizes problem problems review',
  'anywhere badgeOf carryOut endpoint judge markOnly merges otherNetworks poolIsRelative question showsDependants',
  'skippedLines subject warnings',
  'refused',
  // The device
  'changeOutcome conceals dismissChangeOutcome dismissOperation doubtsRefusal driver expectedDropouts isWaiting',
  'isWatched keepAlive maxFailures onProgress operationStore operations phase readAt rollsBack sessionStore',
  'setSession setVisible signOut timer unconfirmed updatedAt warnedAt watchers',
  // Readings, which no draft holds
  'bandwidthMegahertz clockEpochSeconds cpuPercent dnsServers fileSystem firmwareVersion freeBytes ipv6Addresses',
  'isWan latestVersion loadAverage megabitsPerSecond memoryPercent olderOmitted parentMac readBytesPerSecond',
  'receivedBytesPerSecond remainingSeconds sentBytesPerSecond terminalCount totalBytes uptimeSeconds usedBytes',
  'downBytesPerSecond downstreamBytes mountPoint receivedBytes sentBytes simNumber simSlot',
  'upBytesPerSecond upstreamBytes usedPercent writeBytesPerSecond',
  'gigahertz otherBroadcasts trouble',
  // Back ends
  'applyOptions backend byDns callContext followOwn hush inTurn loadAll look mayConfirm named otherTabs outcome',
  'quietly reachable readIfThere saysMore subjects unwrap',
  'arrived touched transport windowSeconds',
  'changeFailure decide facts instead ipv6Mac isAccessPoint lanZone narrowed outerZones outro roles verdictOn widePool',
  // The pack `help`
  'BeforeErasing clicks hasCable isDisruptive isUnchecked modemHasAddress onStored onUndone proposal resolves shows useTitleOf',
  'answers delayMs fault lossPercent quietest resources sentence steps',
  // The packs `setup` and `devices`
  'about awaited endText inZone isFirstRun isTimed mayEdit onBack onEnd onGuideEnd titleOf',
  'bedtimes bedtimesAreOff consequence forwards hostName household isOnline isPaused Job leaseSeconds limitsAreOff',
  'localSeconds offlineSeconds pauses reservation reservations seenSecondsAgo',
  // The packs of a cellular router, and of VPNs
  'areaCode cellId figures isRoaming measure networkChoices onReply operators replyTo simLock textArea uplinkKinds useQuery',
  'actsAfterSeconds carriesOpenNetwork chosenBy handshakeAgeSeconds isInUse pausesOwnWifi repeaterAddress',
  // Libraries
  'aroundNav componentDidCatch componentWillUnmount diffed getChildContext getDerivedStateFromError hook hrefs listen',
  'minCorrectionLevel minVersion parser Provider searchHook setState shouldComponentUpdate ssrContext ssrPath',
  'ssrSearch vnode',
  // Forms and props
  'addRow branches dismiss editRow fraction lacks maxMiB modal nested offer others removeRow samples settled',
  'addLabel busy cannotKeep currentVersion describe dirty draft draftKey emptyAction explain field filterable',
  'intro keepHint menuOpen onAdd onCheck onConfirm onDirtyChange onDone onLocalUpgrade onOnlineUpgrade',
  'onRemoteUpgrade onRemove onSave onToggleMenu onUpdate otherRoute otherTitle reveal rowText schema smallPrint',
  'changed discard keywords lanAddress limits resource stored submitLabel suffix suggestions',
  'toolbar updateSettings urlAt verify',
  'actions heading hint leases sample tabs wanAddress',
  'factoryAddress fileTypes meant refresh suggestedDomains tone variant',
  'isBlank isUnplugged nameAt nameColumn openSystem openUser setOpen',
].flatMap((line) => line.split(' '))

/** Codes of problems and warnings, which are strings where they are raised and keys where they are worded. The same holds. */
export const PRIVATE_CODES = [
  'accountTaken atLeast cannotKeep checkDigit chinese emptyAllowList emptyFile fileSize fileType hostAddress hostBits',
  'lanOverlap leadingZero longWifiPassword longWpa3Password noDay noFile noRemote notKept notMounted notOnDisk outOfRange ownAddress',
  'passwordsDiffer pemMissing pemSize pemUnmatched poolRefused prefixLength rangeLength rangeOrder refusedFile',
  'routerAddress routerInPool samePassword sameTime shortPassword shortWifiPassword smallPool terminalName tooManyBytes',
  'tooManyLines unknownField unknownUser vpnNeeds wanOverlap wrongCredentials wrongOldPassword wrongPassword',
  'blocksAll dhcpOff divertsLan dropsPorts firewallOff lockOut meshOff noDisk offLink openNetwork rebootLoop sameName',
  'stranded switchedOff twoDefaultRoutes unchecked duplicate inapplicable',
].flatMap((line) => line.split(' '))
