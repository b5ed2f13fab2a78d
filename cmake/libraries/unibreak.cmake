rostrum_get_source(libunibreak)
# Of the files of data, only that of line breaks is compiled by itself. The others are included.
rostrum_add_library(unibreak SOURCES src/*.c EXCLUDE "/(filter_dup|word[a-z]*|grapheme[a-z]*|[^l][a-z]*data)\\.c$"
    INCLUDE src)
