# FreeType reads the outlines, so HarfBuzz's own readers are left out, as are its aids to debugging.
rostrum_get_source(harfbuzz)
rostrum_add_library(harfbuzz SOURCES src/harfbuzz.cc INCLUDE src USES freetype
    DEFINE HAVE_FREETYPE HAVE_FT_GET_VAR_BLEND_COORDINATES HAVE_FT_DONE_MM_VAR HB_NO_CFF HB_NO_DRAW HB_NO_PAINT HB_NO_MATH
        HB_NO_OT_FONT_GLYPH_NAMES HB_NO_BUFFER_MESSAGE HB_NO_BUFFER_SERIALIZE HB_NO_BUFFER_VERIFY HB_NO_GETENV
        $<$<BOOL:${EMSCRIPTEN}>:HB_NO_MT>)
target_compile_options(rostrum_library_harfbuzz PRIVATE -fno-rtti $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
