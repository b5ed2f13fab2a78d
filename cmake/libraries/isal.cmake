# ISA-L in plain C, without its assembly.
rostrum_get_source(libisal)
file(COPY ${source}/include/ DESTINATION ${generated}/isa-l)

# The file that forwards each call to its plain version declares three of them wrongly. WebAssembly checks every call's
# types, so a copy is mended to agree with the definitions.
file(READ ${source}/igzip/igzip_base_aliases.c aliases)
macro(rostrum_mend_aliases wrong right)
    string(REGEX REPLACE "${wrong}" "${right}" aliases "${aliases}")
endmacro()
rostrum_mend_aliases("uint32_t adler32_base[(][^)]*[)]" "uint32_t adler32_base(uint32_t, const unsigned char *, uint32_t)")
rostrum_mend_aliases("void set_long_icf_fg_base[(][^)]*[)]"
    "void set_long_icf_fg_base(uint8_t *, uint64_t, uint64_t, struct deflate_icf *)")
rostrum_mend_aliases("void set_long_icf_fg[(][^)]*[)][^(]*[(][^)]*[)]"
    "void set_long_icf_fg(uint8_t *a, uint64_t b, uint64_t c, struct deflate_icf *d) { set_long_icf_fg_base(a, b, c, d)")
rostrum_mend_aliases("void gen_icf_map_h1_base" "uint64_t gen_icf_map_h1_base")
rostrum_mend_aliases("void gen_icf_map_lh1[(][^)]*[)][^(]*[(][^)]*[)]"
    "uint64_t gen_icf_map_lh1(struct isal_zstream *a, struct deflate_icf *b, uint32_t c) { return gen_icf_map_h1_base(a, b, c)")
file(CONFIGURE OUTPUT ${generated}/aliases.c CONTENT "${aliases}" @ONLY)

set(files adler32_base encode_df flatten_ll huff_codes hufftables_c igzip igzip_base igzip_icf_base igzip_icf_body
    igzip_inflate proc_heap_base)
list(TRANSFORM files REPLACE ".+" "igzip/\\0.c")
rostrum_add_library(isal SOURCES ${files} crc/*_base*.c ${generated}/aliases.c
    DEFINE NO_STATIC_INFLATE_H)  # 40 KB of tables, which it can work out
target_include_directories(rostrum_library_isal PRIVATE ${source}/include ${source}/igzip)
