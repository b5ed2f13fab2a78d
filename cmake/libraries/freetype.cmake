# FreeType for TrueType, OpenType and WOFF, without hinting, which Rostrum never asks for.
rostrum_get_source(freetype)
file(CONFIGURE OUTPUT ${generated}/chosen-modules.h CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
file(CONFIGURE OUTPUT ${generated}/chosen-options.h CONTENT [[
#include <freetype/config/ftoption.h>
#define FT_CONFIG_OPTION_SYSTEM_ZLIB
#define FT_CONFIG_OPTION_USE_PNG
#undef FT_CONFIG_OPTION_ADOBE_GLYPH_LIST
#undef FT_CONFIG_OPTION_MAC_FONTS
#undef TT_CONFIG_OPTION_BYTECODE_INTERPRETER
#undef TT_CONFIG_OPTION_SUBPIXEL_HINTING
#undef TT_USE_BYTECODE_INTERPRETER
#undef TT_SUPPORT_SUBPIXEL_HINTING_INFINALITY
#undef TT_SUPPORT_SUBPIXEL_HINTING_MINIMAL
]])
set(files base/ftbase base/ftbitmap base/ftdebug base/ftinit base/ftmm base/ftsynth base/ftsystem cff/cff gzip/ftgzip
    psaux/psaux psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM files REPLACE ".+" "src/\\0.c")
rostrum_add_library(freetype SOURCES ${files} INCLUDE include USES png
    DEFINE FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=<chosen-modules.h>" "FT_CONFIG_OPTIONS_H=<chosen-options.h>")
