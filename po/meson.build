# Reading the list makes meson notice a new language.
import('fs').read('LINGUAS')
i18n.gettext('cavewright', preset: 'glib')
