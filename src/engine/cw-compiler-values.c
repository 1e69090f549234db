/* Compiling attribute values into parameters, and into the level's fingerprint. */
#include "engine/cw-compiler-private.h"

#include <xxhash.h>

static CwSlot
compile_counter (CwCompiler *compiler, const CwValue *value)
{
  gboolean wakes = (value->attribute->flags & CW_ATTRIBUTE_WAKES) != 0;

  return cw_compiler_use_counter (compiler, (CwCounter){ value->text, .wakes = wakes });
}

static CwStateList
compile_states (CwCompiler *compiler, const char *text)
{
  if (!*text)
    return (CwStateList){};

  g_auto (GStrv) words = cw_split_words (text);
  guint length = g_strv_length (words);
  CwState *states = cw_compiler_alloc (compiler, length * sizeof (CwState));

  for (guint i = 0; i < length; i++)
    {
      CwPiece piece = cw_piece_from_literal (words[i]);

      states[i] = cw_compiler_state (compiler, piece);
      compiler->names_mover |= !compiler->error && cw_compiler_is_mover (compiler, piece);
    }
  return (CwStateList){ length, states };
}

gint32
cw_compiler_compile_value (CwCompiler *compiler, const CwValue *value, void *field)
{
  GError *error = NULL;
  CwStateList list;

  switch (value->attribute->type)
    {
    case CW_TYPE_ACTOR:
      list = compile_states (compiler, value->text);
      *(gint32 *) field = list.length ? list.states[0] : CW_NO_STATE;
      return 0;
    case CW_TYPE_ACTORS:
      *(CwStateList *) field = compile_states (compiler, value->text);
      return 0;
    case CW_TYPE_COUNTER:
      *(CwSlot *) field = compile_counter (compiler, value);
      return 0;
    case CW_TYPE_TEXT:
      *(const char **) field = g_intern_string (value->text);
      return 0;
    default:
      cw_attribute_parse (value->attribute, value->text, compiler->rules->difficulty, field,
                          &error);
      cw_compiler_check (compiler, cw_compiler_actor_id (compiler), error);
      return *(gint32 *) field;
    }
}

/* A sum, so that the order in which actors are met does not matter. */
static void
hash_value (CwCompiler *compiler, const CwValue *value, const char *owner, gint32 number)
{
  const char *text = value->attribute->type > CW_TYPE_FLAGS ? value->text : "";
  guint64 hash = XXH3_64bits_withSeed (owner, strlen (owner), (guint32) number);

  hash = XXH3_64bits_withSeed (value->attribute->name, strlen (value->attribute->name), hash);
  compiler->rules->values_hash += XXH3_64bits_withSeed (text, strlen (text), hash);
}

void
cw_compiler_hash_text (CwCompiler *compiler, const char *text)
{
  compiler->rules->values_hash += XXH3_64bits (text, strlen (text));
}

void *
cw_compiler_fill_params (CwCompiler *compiler, const CwValues *values, CwRow *row,
                         CwStateInfo *info)
{
  char *params = cw_compiler_alloc (compiler, values->klass->behaviour->params_size);
  const char *owner = info ? cw_piece_text (info->piece) : values->actor->id;
  char *target = params;

  for (guint i = 0; i < values->n_values; i++)
    {
      const CwValue *value = &values->values[i];
      const CwAttribute *attribute = value->attribute;
      gint32 is_set;

      if (attribute == compiler->pack->kit->registry->traits)
        target = (char *) &info->body;
      if (!target || (attribute->flags & CW_ATTRIBUTE_COSMETIC))
        continue;
      gint32 number = cw_compiler_compile_value (
          compiler, value, attribute->trait ? (void *) &is_set : target + attribute->offset);
      if (row && number)
        row->traits |= attribute->trait;
      if (value->origin != CW_ORIGIN_CLASS)
        hash_value (compiler, value, owner, number);
    }
  if (!compiler->current->member.params)
    compiler->current->member.params = params;
  return params;
}
