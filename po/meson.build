i18n.gettext('cavewright', preset: 'glib')
