#include "files/tiled/LayerData.h"

#include <isa-l/igzip_lib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <array>
#include <bit>
#include <charconv>
#include <cstring>
#include <limits>

#include "core/HugePages.h"

namespace rostrum::tiled {
namespace {

static_assert(std::endian::native == std::endian::little, "tiles are unpacked straight into memory");

// Each decoder fills `tiles` as far as it can, and returns how many tiles the data holds, or this if it cannot tell.
constexpr std::size_t TooManyTiles = std::numeric_limits<std::size_t>::max();

bool IsSpace(char character) { return character == ' ' || (character >= '\t' && character <= '\r'); }

std::size_t DecodeTileElements(const Element& holder, std::span<TileId> tiles) {
    const std::vector<Element> elements = holder.GetChildren("tile");
    for (std::size_t i = 0; i < std::min(elements.size(), tiles.size()); ++i)
        tiles[i] = static_cast<TileId>(elements[i].GetWhole("gid", 0, std::numeric_limits<TileId>::max(), 0));
    return elements.size();
}

std::size_t DecodeCsv(const Element& holder, std::span<TileId> tiles) {
    const std::string_view text = holder.GetContent();
    const char *begin = text.data(), *end = begin + text.size();
    std::size_t count = 0;
    for (const char* next = std::find_if_not(begin, end, IsSpace); next != end; ++count) {
        TileId tile = 0;
        const auto [after, error] = std::from_chars(next, end, tile);
        if (error != std::errc() || (after != end && *after != ',' && !IsSpace(*after)))
            holder.Fail("entry {} of its data, \"{:.20}\", is not a tile id; save the map again in Tiled", count + 1,
                        std::string_view(next, std::find(next, end, ',')));
        if (count < tiles.size()) tiles[count] = tile;
        next = std::find_if_not(after, end, IsSpace);
        if (next != end && *next == ',') next = std::find_if_not(next + 1, end, IsSpace);
    }
    return count;
}

/// Returns the number of bytes, or nothing if the stream is damaged.
std::optional<std::size_t> Inflate(std::string_view packed, std::span<std::byte> target) {
    const auto state = std::make_unique_for_overwrite<inflate_state>();
    isal_inflate_init(state.get());
    state->crc_flag = packed.starts_with("\x1F\x8B") ? ISAL_GZIP : ISAL_ZLIB;  // Tiled takes either under either name
    state->next_in = reinterpret_cast<std::uint8_t*>(const_cast<char*>(packed.data()));
    state->avail_in = static_cast<std::uint32_t>(packed.size());
    state->next_out = reinterpret_cast<std::uint8_t*>(target.data());
    state->avail_out = static_cast<std::uint32_t>(target.size());  // the largest layer has 2 GiB
    const int result = isal_inflate_stateless(state.get());
    if (result == ISAL_OUT_OVERFLOW) return TooManyTiles;
    return result == ISAL_DECOMP_OK ? std::optional(target.size() - state->avail_out) : std::nullopt;
}

std::optional<std::size_t> UnpackZstd(std::string_view packed, std::span<std::byte> target) {
    const std::size_t size = ZSTD_decompress(target.data(), target.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return TooManyTiles;
    return ZSTD_isError(size) == 0 ? std::optional(size) : std::nullopt;
}

std::size_t DecodeBinary(const Element& data, const Element& holder, std::span<TileId> tiles) {
    const std::string bytes = DecodeBase64(holder.GetContent(), holder);
    const std::span<std::byte> target = std::as_writable_bytes(tiles);
    std::optional<std::size_t> size = bytes.size();
    switch (data.GetChoice("compression", {"none", "zstd", "zlib", "gzip"})) {
        case 0: std::memcpy(target.data(), bytes.data(), std::min(bytes.size(), target.size())); break;
        case 1: size = UnpackZstd(bytes, target); break;
        default: size = Inflate(bytes, target);
    }
    if (size == TooManyTiles) return TooManyTiles;
    if (!size || *size % sizeof(TileId) != 0)
        holder.Fail("its data is cut short or damaged; save the map again in Tiled");
    return *size / sizeof(TileId);
}

}  // namespace

std::string DecodeBase64(std::string_view text, const Element& place) {
    static constexpr auto digits = [] {
        constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<std::uint8_t, 256> values{};
        values.fill(64);
        for (std::uint8_t value = 0; value < 64; ++value) values[static_cast<std::uint8_t>(alphabet[value])] = value;
        return values;
    }();
    std::string bytes(text.size() / 4 * 3 + 2, '\0');
    char* out = bytes.data();
    std::uint32_t bits = 0;
    int count = 0;
    for (const char character : text) {
        const std::uint32_t digit = digits[static_cast<std::uint8_t>(character)];
        if (digit == 64) {
            if (character == '=' || IsSpace(character)) continue;
            place.Fail("its base64 data holds the byte 0x{:02x}; save it again in Tiled",
                       static_cast<std::uint8_t>(character));
        }
        bits = bits << 6 | digit;
        count += 6;
        if (count < 8) continue;
        count -= 8;
        *out++ = static_cast<char>(bits >> count);
    }
    bytes.resize(out - bytes.data());
    return bytes;
}

std::unique_ptr<TileId[]> DecodeTiles(const Element& data, const Element& holder, int columns, int rows) {
    // Memory that is never written costs nothing, so a short file that claims a huge layer stays cheap.
    const std::size_t expected = static_cast<std::size_t>(columns) * rows;
    auto memory = std::make_unique_for_overwrite<TileId[]>(expected);
    PreferHugePages(memory.get(), expected * sizeof(TileId));
    const std::span tiles(memory.get(), expected);
    const int encoding = data.GetChoice("encoding", {"xml", "csv", "base64"});
    const std::size_t found = encoding == 0   ? DecodeTileElements(holder, tiles)
                              : encoding == 1 ? DecodeCsv(holder, tiles)
                                              : DecodeBinary(data, holder, tiles);
    if (found != expected)
        holder.Fail("{} is {} x {} but lists {} tiles; save the map again in Tiled",
                    holder.GetName() == "chunk" ? "a chunk" : "it", columns, rows,
                    found == TooManyTiles ? "more" : std::to_string(found));
    return memory;
}

}  // namespace rostrum::tiled
