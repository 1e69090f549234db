/* The table of BDCFF's 313 elements. */
#include "formats/bdcff/cw-bdcff-elements.h"

#include "base/cw-error.h"
#include "formats/bdcff/cw-bdcff-words.h"

constexpr int N_CODES = 128;

/* How one row of the table stands for several elements. */
typedef enum
{
  SINGLE,
  FALLS,  /* NAME and NAMEf */
  FACES,  /* NAMEl, NAMEu, NAMEr and NAMEd */
  STAGES, /* NAME1 to NAMEn */
} Series;

typedef struct
{
  const char *name;
  const char *piece;
  Series series;
  gboolean has_twin; /* SCANN_NAME, or for stages NAME0: the same, marked as moved */
  const char *codes; /* in the order of the series */
  int n_stages;
} Family;

static const Family families[] = {
  { "SPACE", "space", .codes = " " },
  { "DIRT", "dirt", .codes = "." },
  { "DIRT2", "dirt-2" },
  { "DIRTSLOPEDUPLEFT", "dirt-slope-up-left" },
  { "DIRTSLOPEDUPRIGHT", "dirt-slope-up-right" },
  { "DIRTSLOPEDDOWNLEFT", "dirt-slope-down-left" },
  { "DIRTSLOPEDDOWNRIGHT", "dirt-slope-down-right" },
  { "DIRTBALL", "dirt-ball", FALLS, TRUE },
  { "DIRTLOOSE", "loose-dirt", FALLS, TRUE },
  { "GLUEDDIRT", "glued-dirt" },

  { "WALL", "wall", .codes = "w" },
  { "WALLSLOPEDUPLEFT", "wall-slope-up-left" },
  { "WALLSLOPEDUPRIGHT", "wall-slope-up-right" },
  { "WALLSLOPEDDOWNLEFT", "wall-slope-down-left" },
  { "WALLSLOPEDDOWNRIGHT", "wall-slope-down-right" },
  { "WALLNONSLOPED", "flat-wall" },
  { "WALLEATABLE", "edible-wall" },
  { "MAGICWALL", "magic-wall", .codes = "M" },
  { "FALLINGWALL", "falling-wall" },
  { "FALLINGWALLf", "falling-wall:falling", SINGLE, TRUE },
  { "STEELWALL", "steel-wall", .codes = "W" },
  { "STEELWALLSLOPEDUPLEFT", "steel-slope-up-left" },
  { "STEELWALLSLOPEDUPRIGHT", "steel-slope-up-right" },
  { "STEELWALLSLOPEDDOWNLEFT", "steel-slope-down-left" },
  { "STEELWALLSLOPEDDOWNRIGHT", "steel-slope-down-right" },
  { "STEELWALLDESTRUCTABLE", "destructible-steel", .codes = "E" },
  { "STEELWALLEATABLE", "edible-steel" },
  { "EXPANDINGWALL", "expanding-wall", SINGLE, TRUE, "e" },
  { "HEXPANDINGWALL", "expanding-wall-horizontal", SINGLE, TRUE, "x" },
  { "VEXPANDINGWALL", "expanding-wall-vertical", SINGLE, TRUE, "v" },
  { "EXPANDINGSTEELWALL", "expanding-steel-wall", SINGLE, TRUE },
  { "HEXPANDINGSTEELWALL", "expanding-steel-wall-horizontal", SINGLE, TRUE },
  { "VEXPANDINGSTEELWALL", "expanding-steel-wall-vertical", SINGLE, TRUE },
  { "WALLED_DIAMOND", "walled-diamond" },
  { "WALLED_KEY1", "walled-key-1" },
  { "WALLED_KEY2", "walled-key-2" },
  { "WALLED_KEY3", "walled-key-3" },

  { "INBOX", "start", .codes = "P" },
  { "OUTBOX", "exit", .codes = "X" },
  { "OUTBOXopen", "exit:open" },
  { "HIDDENOUTBOX", "hidden-exit", .codes = "H" },
  { "HIDDENOUTBOXopen", "hidden-exit:open" },

  { "BOULDER", "boulder", FALLS, TRUE, "rR" },
  { "FLYINGBOULDER", "flying-boulder", FALLS, TRUE },
  { "MEGABOULDER", "mega-boulder", FALLS, TRUE },
  { "WAITINGBOULDER", "waiting-boulder", SINGLE, TRUE },
  { "CHASINGBOULDER", "chasing-boulder", SINGLE, TRUE },
  { "GLUEDBOULDER", "glued-boulder" },
  { "NUT", "nut", FALLS, TRUE },
  { "NITRO", "nitro", FALLS, TRUE },
  { "NITROtriggered", "triggered-nitro:1", SINGLE, TRUE },
  { "DIAMOND", "diamond", FALLS, TRUE, "dD" },
  { "FLYINGDIAMOND", "flying-diamond", FALLS, TRUE },
  { "GLUEDDIAMOND", "glued-diamond" },
  { "TRAPPEDDIAMOND", "trapped-diamond" },
  { "SOKOBANBOX", "box" },

  { "DIAMONDRELEASEKEY", "release-key" },
  { "KEY1", "key-1" },
  { "KEY2", "key-2" },
  { "KEY3", "key-3" },
  { "DOOR1", "door-1" },
  { "DOOR2", "door-2" },
  { "DOOR3", "door-3" },
  { "CLOCK", "clock-bonus" },
  { "SWEET", "sweet" },
  { "POT", "pot" },
  { "SKELETON", "skeleton" },
  { "PNEUMATIC_HAMMER", "hammer" },
  { "ROCKET_LAUNCHER", "rocket-launcher" },
  { "BOMB", "bomb" },

  { "TELEPORTER", "teleporter" },
  { "EXPANDINGWALLSWITCH", "expanding-switch" },
  { "FIREFLYBUTTERFLYSWITCH", "creature-switch" },
  { "BITERSWITCH", "biter-switch" },
  { "REPLICATORSWITCH", "replicator-switch" },
  { "CONVEYORSWITCH", "conveyor-switch" },
  { "CONVEYORDIRECTIONSWITCH", "conveyor-direction-switch" },
  { "GRAVITY_SWITCH", "gravity-switch" },
  { "REPLICATOR", "replicator" },
  { "CONVEYORLEFT", "conveyor-left" },
  { "CONVEYORRIGHT", "conveyor-right" },
  { "BLADDER", "bladder" },
  { "BLADDERd", "bladder", STAGES, .n_stages = 8 },
  { "BLADDERSPENDER", "bladder-spender" },

  { "AMOEBA", "amoeba", SINGLE, TRUE, "a" },
  { "AMOEBA2", "amoeba-2", SINGLE, TRUE },
  { "ACID", "acid", SINGLE, TRUE },
  { "SLIME", "slime", .codes = "s" },
  { "LAVA", "lava" },
  { "WATER", "water" },
  { "WATER", "rising-water", STAGES, .n_stages = 16 },
  { "DUMMY", "voodoo-doll", .codes = "F" },
  { "GRAVESTONE", "gravestone", .codes = "G" },
  { "TIMEPENALTY", "time-penalty" },
  { "GHOST", "ghost", SINGLE, TRUE, "g" },
  { "FIREFLY", "firefly", FACES, TRUE, "QoOq" },
  { "A_FIREFLY", "alt-firefly", FACES, TRUE },
  { "BUTTERFLY", "butterfly", FACES, TRUE, "CbBc" },
  { "A_BUTTERFLY", "alt-butterfly", FACES, TRUE },
  { "STONEFLY", "stonefly", FACES, TRUE },
  { "DRAGONFLY", "dragonfly", FACES, TRUE },
  { "BITER", "biter", FACES, TRUE },
  { "COW", "cow", FACES, TRUE },
  { "COW_ENCLOSED", "enclosed-cow", STAGES, .n_stages = 7 },
  { "ROCKET", "rocket", FACES, TRUE },

  { "GUY", "player", SINGLE, TRUE },
  { "GUYBOMB", "player:bomb", SINGLE, TRUE },
  { "GUYROCKETLAUNCER", "player:launcher", SINGLE, TRUE },
  { "GUYSTIRRING", "player:stirring" },
  { "GUYHAMMERl", "player:hammer-left" },
  { "GUYHAMMERr", "player:hammer-right" },
  { "GUYGLUED", "glued-player" },
  { "GUYBIRTH", "player-birth", STAGES, .n_stages = 3 },
  { "HAMMERACTIVEl", "hammer-bit:left" },
  { "HAMMERACTIVEr", "hammer-bit:right" },

  { "IGNITEDBOMB", "lit-bomb", STAGES, .n_stages = 7 },
  { "EXPLOSION", "explosion", STAGES, TRUE, .n_stages = 5 },
  { "DIAMONDBIRTH", "diamond-birth", STAGES, TRUE, .n_stages = 5 },
  { "CLOCKBIRTH", "clock-birth", STAGES, TRUE, .n_stages = 4 },
  { "BOULDERBIRTH", "boulder-birth", STAGES, TRUE, .n_stages = 4 },
  { "STEELWALLBIRTH", "steel-birth", STAGES, TRUE, .n_stages = 4 },
  { "GHOSTEXPLOSION", "ghost-explosion", STAGES, TRUE, .n_stages = 4 },
  { "BOMBEXPLOSION", "bomb-explosion", STAGES, TRUE, .n_stages = 4 },
  { "NITROEXPLOSION", "nitro-explosion", STAGES, TRUE, .n_stages = 4 },
  { "AMOEBA2EXPLOSION", "amoeba-explosion", STAGES, TRUE, .n_stages = 4 },
  { "NUTCRACK", "nut-crack", STAGES, TRUE, .n_stages = 4 },

  { "UNKNOWN", "unknown" },
  { "NONE", "nothing" },
};

static const char *const aliases[][2] = {
  { "HEXPANDING_WALL", "HEXPANDINGWALL" }, { "FALLING_DIAMOND", "DIAMONDf" },
  { "FALLING_BOULDER", "BOULDERf" },       { "BLADDERd9", "BLADDERd8" },
  { "WALL2", "STEELWALLDESTRUCTABLE" },    { "EXPLOSION1S", "EXPLOSION1" },
  { "EXPLOSION2S", "EXPLOSION2" },         { "EXPLOSION3S", "EXPLOSION3" },
  { "EXPLOSION4S", "EXPLOSION4" },         { "EXPLOSION5S", "EXPLOSION5" },
  { "EXPLOSION1D", "DIAMONDBIRTH1" },      { "EXPLOSION2D", "DIAMONDBIRTH2" },
  { "EXPLOSION3D", "DIAMONDBIRTH3" },      { "EXPLOSION4D", "DIAMONDBIRTH4" },
  { "EXPLOSION5D", "DIAMONDBIRTH5" },
};

typedef struct
{
  const char *name;
  char code;
} Spelling;

typedef struct
{
  GHashTable *pieces_by_name;
  GPtrArray *names;
  GArray *spellings; /* by piece, which is a small number */
  CwPiece pieces_by_code[N_CODES];
  CwPiece none;
} Index;

static void
add_element (Index *index, char *name, CwPiece piece, char code)
{
  g_ptr_array_add (index->names, name);
  g_hash_table_insert (index->pieces_by_name, name, GUINT_TO_POINTER (piece));
  g_array_set_size (index->spellings, MAX (index->spellings->len, piece + 1));
  g_array_index (index->spellings, Spelling, piece) = (Spelling){ name, code };
  if (code)
    index->pieces_by_code[(guchar) code] = piece;
}

static void
add_member (Index *index, const Family *family, int member, const char *suffix, const char *state)
{
  CwPiece piece =
      state ? cw_piece_new (family->piece, state) : cw_piece_from_literal (family->piece);
  char *name = g_strconcat (family->name, suffix, NULL);

  add_element (index, name, piece, (char) (family->codes ? family->codes[member] : 0));
  if (family->has_twin && (family->series != STAGES || member == 0))
    add_element (index,
                 family->series == STAGES ? g_strconcat (family->name, "0", NULL)
                                          : g_strconcat ("SCANN_", name, NULL),
                 cw_piece_with_moved (piece, TRUE), 0);
}

static void
add_family (Index *index, const Family *family)
{
  static const char *const facings[][2] = {
    { "l", "left" }, { "u", "up" }, { "r", "right" }, { "d", "down" }
  };

  if (family->series == SINGLE || family->series == FALLS)
    add_member (index, family, 0, "", NULL);
  if (family->series == FALLS)
    add_member (index, family, 1, "f", "falling");
  for (int i = 0; family->series == FACES && i < (int) G_N_ELEMENTS (facings); i++)
    add_member (index, family, i, facings[i][0], facings[i][1]);
  for (int i = 0; i < family->n_stages; i++)
    {
      g_autofree char *stage = g_strdup_printf ("%d", i + 1);

      add_member (index, family, i, stage, stage);
    }
}

static gpointer
build_index (gpointer unused)
{
  Index *index = g_new0 (Index, 1);

  index->pieces_by_name = cw_bdcff_word_table_new (NULL);
  index->names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  index->spellings = g_array_new (FALSE, TRUE, sizeof (Spelling));
  for (guint i = 0; i < G_N_ELEMENTS (families); i++)
    add_family (index, &families[i]);
  for (guint i = 0; i < G_N_ELEMENTS (aliases); i++)
    g_hash_table_insert (index->pieces_by_name, (gpointer) aliases[i][0],
                         g_hash_table_lookup (index->pieces_by_name, aliases[i][1]));
  index->none = GPOINTER_TO_UINT (g_hash_table_lookup (index->pieces_by_name, "NONE"));
  return index;
}

static const Index *
get_index (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, build_index, NULL);
}

static Spelling
spell (CwPiece piece)
{
  const GArray *spellings = get_index ()->spellings;

  return piece < spellings->len ? g_array_index (spellings, Spelling, piece) : (Spelling){ NULL };
}

CwPiece
cw_bdcff_element (const char *name)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (get_index ()->pieces_by_name, name));
}

const char *
cw_bdcff_element_name (CwPiece piece)
{
  return spell (piece).name;
}

const char *
cw_bdcff_nearest_element (const char *name)
{
  return cw_nearest_name (name, (const char *const *) get_index ()->names->pdata);
}

char
cw_bdcff_element_code (CwPiece piece)
{
  return spell (piece).code;
}

CwPiece
cw_bdcff_element_of_code (guchar code)
{
  return code < N_CODES ? get_index ()->pieces_by_code[code] : CW_NO_PIECE;
}

CwPiece
cw_bdcff_none (void)
{
  return get_index ()->none;
}

CwPiece
cw_bdcff_unknown (void)
{
  return cw_bdcff_element ("UNKNOWN");
}
