#include "formats/robbo/cw-robbo-objects.h"

#include "model/cw-values.h"

constexpr int MAX_NUMBER = 9999;

typedef enum
{
  NO_FIELD,
  FACING,    /* the state */
  DIRECTION, /* a choice among the same names */
  SWITCH,
  NUMBER,
  FIRE, /* picks the actor */
} FieldType;

typedef struct
{
  FieldType type;
  const char *attribute;
} Field;

typedef struct
{
  char symbol;
  const char *actor;
  Field fields[CW_ROBBO_MAX_VALUES];
} Kind;

static const char *const directions[] = { "right", "down", "left", "up", NULL };
static const char *const switches[] = { "false", "true", NULL };
static const char *const fires[] = { "shot", "laser", "wave", NULL };
static const char *const guns[] = { "gun", "laser-gun", "blaster", NULL };

static const Kind kinds[] = {
  { '.', "space" },
  { 'O', "wall" },
  { 'o', "green-wall" },
  { 'Q', "red-wall" },
  { 'q', "brick-wall" },
  { 'p', "round-wall" },
  { 'P', "boulder-wall" },
  { 's', "square-wall" },
  { 'S', "lattice-wall" },
  { 'a', "metal-wall" },
  { '-', "black-wall" },
  { 'R', "robot" },
  { 'T', "screw" },
  { '!', "capsule" },
  { '%', "key" },
  { 'D', "door" },
  { '\'', "ammo" },
  { '#', "box" },
  { '~', "sliding-box" },
  { 'H', "ground" },
  { 'b', "bomb" },
  { 'B', "cross-bomb" },
  { '?', "question-mark" },
  { 'V', "eye" },
  { 'X', "stop" },
  { '+', "extra-life" },
  { 'k', "radioactive-field" },
  { '&', "teleport", { { NUMBER, "group" }, { NUMBER, "number" } } },
  { '@', "bear", { { FACING } } },
  { '*', "black-bear", { { FACING } } },
  { '^', "bird", { { FACING }, { DIRECTION, "aim" }, { SWITCH, "shoots" } } },
  { 'M', "magnet", { { FACING }, { SWITCH, "rotates" } } },
  { '=', "lava", { { FACING } } },
  { 'L', "shot", { { FACING } } },
  { 'l', "shot", { { FACING } } },
  { '}',
    "gun",
    { { FACING },
      { DIRECTION, "heading" },
      { FIRE, "fires" },
      { SWITCH, "travels" },
      { SWITCH, "rotates" },
      { SWITCH, "randomly" } } },
};

static const char *const *const words_of_type[] = {
  [FACING] = directions, [DIRECTION] = directions, [SWITCH] = switches, [FIRE] = fires
};

static const Kind *
find_kind (char symbol)
{
  for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS (kinds); kind++)
    if (kind->symbol == symbol)
      return kind;
  return NULL;
}

int
cw_robbo_count_values (char symbol)
{
  const Kind *kind = find_kind (symbol);
  int count = 0;

  while (kind && count < CW_ROBBO_MAX_VALUES && kind->fields[count].type != NO_FIELD)
    count++;
  return kind ? count : -1;
}

/* GNU Robbo fills missing values from the record before, except for a magnet's second. */
int
cw_robbo_count_written_values (const CwRobboObject *object)
{
  if (object->symbol == 'M' && !object->values[1])
    return 1;
  if (object->symbol == CW_ROBBO_TELEPORT && !object->values[0] && !object->values[1])
    return 0;
  return cw_robbo_count_values (object->symbol);
}

static CwPiece
apply_field (CwPiece piece, const Field *field, gint32 value)
{
  const char *const *words = words_of_type[field->type];
  char number[16];

  if (value < 0 || value > (words ? (gint32) g_strv_length ((GStrv) words) - 1 : MAX_NUMBER))
    return CW_NO_PIECE;
  if (words && field->type == FACING)
    return cw_piece_with_state (piece, words[value]);
  if (field->type == FIRE)
    return cw_piece_with_actor (piece, guns[value]);
  if (words)
    return value ? cw_piece_with_value (piece, field->attribute, words[value]) : piece;
  g_snprintf (number, sizeof number, "%d", value);
  return cw_piece_with_value (piece, field->attribute, number);
}

CwPiece
cw_robbo_decode (const CwRobboObject *object)
{
  const Kind *kind = find_kind (object->symbol);
  CwPiece piece = kind ? cw_piece_new (kind->actor, NULL) : CW_NO_PIECE;
  int n_values = cw_robbo_count_values (object->symbol);

  if (object->symbol == '=' && object->values[0] % 2 != 0)
    return CW_NO_PIECE;
  for (int i = 0; i < n_values && piece != CW_NO_PIECE; i++)
    piece = apply_field (piece, &kind->fields[i], object->values[i]);
  return piece;
}

static gint32
read_field (const Field *field, const CwValues *values, const char *state)
{
  const char *const *words = words_of_type[field->type];
  gint32 index = 0;

  if (field->type == NUMBER || field->type == SWITCH)
    return cw_values_number (values, field->attribute, 1);

  const char *word = field->type == FACING ? state : cw_values_text (values, field->attribute);
  while (words[index] && g_ascii_strcasecmp (words[index], word) != 0)
    index++;
  return index;
}

static gboolean
has_field (const Kind *kind, const char *attribute)
{
  for (guint i = 0; i < CW_ROBBO_MAX_VALUES; i++)
    if (g_strcmp0 (kind->fields[i].attribute, attribute) == 0)
      return TRUE;
  return FALSE;
}

/* Whether the piece's state and each of its own values has a place in a record. */
static gboolean
fits (const Kind *kind, const CwPieceInfo *info)
{
  for (guint i = 0; i < info->n_values; i++)
    if (!has_field (kind, info->values[i].name))
      return FALSE;
  return !info->moved && (!*info->state || kind->fields[0].type == FACING);
}

gboolean
cw_robbo_encode (const CwPack *plain, CwPiece piece, CwRobboObject *object)
{
  const CwPieceInfo *info = cw_piece_info (piece);
  const char *actor = g_strv_contains (guns, info->actor) ? guns[0] : info->actor;
  const Kind *kind = kinds;

  while (kind < kinds + G_N_ELEMENTS (kinds) && !g_str_equal (kind->actor, actor))
    kind++;
  if (kind == kinds + G_N_ELEMENTS (kinds) || !fits (kind, info))
    return FALSE;

  g_autoptr (CwValues) values =
      cw_robbo_count_values (kind->symbol) > 0 ? cw_values_new (plain, NULL, piece, NULL) : NULL;
  *object = (CwRobboObject){ kind->symbol };
  for (int i = 0; i < cw_robbo_count_values (kind->symbol); i++)
    object->values[i] = read_field (&kind->fields[i], values, info->state);
  if (object->symbol == 'L' && object->values[0] % 2 != 0)
    object->symbol = 'l';
  return cw_robbo_decode (object) != CW_NO_PIECE;
}
