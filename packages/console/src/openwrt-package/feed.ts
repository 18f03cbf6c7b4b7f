import { DEPENDENCIES, type Identity } from './identity'
import { type Hook, packageScripts } from './package-scripts'

/** The first line of a Makefile that is ours. */
export const FEED_MARK = '# Generated together with files/.'

/** Packs the `files` folder beside it, as an .ipk or an .apk. */
export const feedMakefile = (identity: Identity, optional: readonly string[]): string => {
  const { name, version, title } = identity
  const scripts = packageScripts(identity)
  const define = (hook: Hook) => `define Package/${name}/${hook}\n${scripts[hook].replaceAll('$', () => '$$')}endef`
  return `${FEED_MARK}

include $(TOPDIR)/rules.mk

PKG_NAME:=${name}
PKG_VERSION:=${version}
PKG_RELEASE:=1

include $(INCLUDE_DIR)/package.mk

define Package/${name}
  SECTION:=admin
  CATEGORY:=Administration
  TITLE:=${title}
  DEPENDS:=${DEPENDENCIES.map((dependency) => `+${dependency}`).join(' ')}
  PKGARCH:=all
endef

define Package/${name}/description
  ${title}.${optional.length ? ` Optional packages: ${optional.join(', ')}.` : ''}
endef

define Build/Compile
endef

define Package/${name}/install
	$(CP) ./files/. $(1)/
endef

${define('postinst')}

${define('prerm')}

${define('postrm')}

$(eval $(call BuildPackage,${name}))
`
}
