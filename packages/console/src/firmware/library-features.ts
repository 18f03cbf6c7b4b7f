/** Something that a library can do, but that tree shaking cannot take out. Each piece is that of the locked version. */
export interface LibraryFeature {
  readonly library: 'preact' | 'wouter' | '@nanostores/react' | 'lean-qr'
  /** Code cannot use the feature without a name or a string that matches this. Without it, our code never does. */
  readonly sign?: RegExp
  /** Expressions of the library, and what they come to while the feature is not in use. */
  readonly values?: Readonly<Record<string, string>>
  /** How the statements begin that serve only this feature. */
  readonly statements?: readonly string[]
  /** How the methods begin that serve only this feature. */
  readonly methods?: readonly string[]
}

const all = (value: string, ...expressions: string[]) =>
  Object.fromEntries(expressions.map((expression) => [expression, value]))

export const LIBRARY_FEATURES: Readonly<Record<string, LibraryFeature>> = {
  hydration: {
    library: 'preact',
    sign: /^(hydrate|hydrateRoot|Suspense)$/,
    values: {
      ...all('false', 'isHydrating', 'serverRendering', 'resumed', 'options._skipEffects'),
      ...all('false', 'oldVNode._flags & MODE_SUSPENDED', 'vnode && vnode._flags & MODE_HYDRATE'),
      ...all('false', 'next && next.nodeType == 8', 'oldDom.nodeType == 8', 'parentDom.nodeType == 9'),
      // React's `use` needs this too, but React 18 has none.
      '!renderTrackingInitialized': 'false',
      ...all('null', 'excessDomChildren', 'parentDom.firstChild'),
    },
    statements: ['newVNode._flags &= RESET_MODE', 'if ( (r = vnode._component) && (r = r._excess)'],
  },
  portals: {
    library: 'preact',
    sign: /^createPortal$/,
    values: all(
      'undefined',
      'newProps._parentDom',
      'vnode.props._parentDom',
      'newVNode.props._parentDom',
      'parentVNode.props._parentDom',
    ),
  },
  legacyLifecycle: {
    library: 'preact',
    sign: /componentWill(Mount|ReceiveProps|Update)$|^(defaultProps|contextType|Consumer)$/,
    values: {
      ...all('undefined', 'c.componentWillMount', 'c.componentWillReceiveProps', 'c.componentWillUpdate'),
      ...all('undefined', 'vnode.type.defaultProps'),
      ...all(
        'undefined',
        'tmp && globalContext[tmp._id]',
        'provider.sub(c)',
        'tmp ? provider ? provider.props.value : tmp._defaultValue : globalContext',
      ),
      componentContext: 'globalContext',
      'Context.Consumer.contextType = Context': 'Context',
    },
    statements: ["[ 'componentWillMount',", 'Context.Consumer =', 'tmp = newType.contextType'],
  },
  classLifecycle: {
    library: 'preact',
    sign: /^(componentDid(Mount|Update)|getDerivedStateFromProps|getSnapshotBeforeUpdate|forceUpdate|Suspense)$/,
    values: all(
      'undefined',
      'c.componentDidMount',
      'c.componentDidUpdate',
      'c.getSnapshotBeforeUpdate',
      'newType.getDerivedStateFromProps',
    ),
    statements: ['BaseComponent.prototype.forceUpdate ='],
  },
  addOnHooks: {
    library: 'preact',
    sign: /^(debounceRendering|flushSync)$/,
    values: all('undefined', 'options._hook', 'options._root', 'options.debounceRendering', 'prevDebounce'),
    statements: ['if ((tmp = options._diff))'],
  },
  // The console runs effects in a microtask.
  effectsAfterFrame: { library: 'preact', values: { 'prevRaf || afterNextFrame': 'prevRaf' } },
  rawHtml: {
    library: 'preact',
    sign: /^dangerouslySetInnerHTML$/,
    values: { "i == 'dangerouslySetInnerHTML'": 'false', newHtml: 'undefined', oldHtml: 'undefined' },
  },
  rareElements: {
    library: 'preact',
    sign: /^(math|foreignObject|template|noscript)$/,
    values: all(
      'false',
      "nodeType == 'math'",
      "nodeType == 'foreignObject'",
      'namespace == MATH_NAMESPACE',
      "nodeType == 'template'",
      "IS_DOM && i == 'children' && type == 'noscript'",
    ),
  },
  rareAttributes: {
    library: 'preact',
    sign: /^(translate|onDoubleClick|class)$/,
    values: {
      ...all('false', "i == 'translate'", "lowerCased == 'ondoubleclick'", "i == 'class'"),
      'props.class': 'undefined',
    },
  },
  rareSvgAttributes: {
    library: 'preact',
    sign: /^(accent|alignment|arabic|baseline|cap|flood|glyph|horiz|letter|lighting|overline|paint|strikethrough|underline|unicode|units|v|vert|writing|x)[A-Z]/,
    values: {
      CAMEL_PROPS:
        '/^(clip(?!PathU)|color|dominant|fill|font|image(?!S)|marker(?!H|W|U)|pointer|shape|stop|stroke|text(?!L)|transform|vector|word)[A-Z]/',
    },
  },
  uncontrolledInputs: {
    library: 'preact',
    sign: /^(defaultValue|defaultChecked|multiple)$/,
    values: all(
      'false',
      "i == 'value' && 'defaultValue' in newProps",
      "i == 'checked' && 'defaultChecked' in newProps",
      "i == 'value' && 'defaultValue' in props",
      "i == 'defaultValue'",
      "type == 'select'",
      "nodeType == 'textarea' && newProps.defaultValue != NULL",
    ),
  },
  syntheticEvents: {
    library: 'preact',
    sign: /^(persist|isPropagationStopped|isDefaultPrevented)$/,
    statements: ['e.persist =', 'e.isPropagationStopped =', 'e.isDefaultPrevented ='],
  },
  elementTypes: {
    library: 'preact',
    sign: /^(isValidElement|isFragment|cloneElement|isReactComponent|\$\$typeof)$/,
    statements: ['vnode.$$typeof =', 'Component.prototype.isReactComponent ='],
  },
  // The console gives its one Router hooks of its own.
  browserHistory: {
    library: 'wouter',
    sign: /^(useBrowserLocation|useHistoryState|usePathname|ssrPath)$/,
    values: all('undefined', 'useBrowserLocation', 'useBrowserSearch', 'props.ssrPath'),
    statements: ['if (typeof history !== "undefined"'],
  },
  routePatterns: {
    library: 'wouter',
    sign: /^(matchRoute|useRoute|useRouter|Route)$/,
    values: { parsePattern: 'undefined' },
  },
  // The console's one Router has no base, and a `Route` could nest one.
  basePaths: {
    library: 'wouter',
    sign: /^Route$/,
    values: {
      '!base || (path.toLowerCase() + "/").startsWith(base.toLowerCase() + "/")': 'true',
      'path.slice(base.length)': 'path',
      'baseDefaults(base) + to': 'to',
      'k === "base"': 'false',
    },
    statements: ['base = unescape('],
  },
  serverRouting: { library: 'wouter', values: { canUseDOM: 'true' } },
  qrOnCanvas: { library: 'lean-qr', sign: /^toCanvas$/, methods: ['toCanvas(', 'u(o,{on:'] },
  // The kit's useStore takes no options.
  storeOptions: { library: '@nanostores/react', values: all('undefined', 'keys', 'ssr') },
}
