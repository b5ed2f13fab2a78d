#include <rostrum/tilemap/Tileset.h>

#include <algorithm>

namespace rostrum {
namespace {

/// The margin counts once, no spacing follows the last tile, and a partial tile is no tile.
int CountAlong(const Tileset& tileset, int sheetLength, int tileLength) {
    const std::int64_t pitch = std::int64_t{tileLength} + tileset.Spacing;
    if (tileLength < 1 || tileset.Spacing < 0 || tileset.Margin < 0 || tileset.Margin > sheetLength) return 0;
    return static_cast<int>((std::int64_t{sheetLength} - tileset.Margin + tileset.Spacing) / pitch);
}

int CountSheetColumns(const Tileset& tileset) {
    return tileset.Sheet ? CountAlong(tileset, tileset.Sheet->GetWidth(), tileset.TileWidth) : 0;
}

int CountSheetTiles(const Tileset& tileset) {
    if (!tileset.Sheet) return 0;
    return CountSheetColumns(tileset) * CountAlong(tileset, tileset.Sheet->GetHeight(), tileset.TileHeight);
}

}  // namespace

int Tileset::GetTileCount() const {
    const int inSheet = CountSheetTiles(*this);
    const auto hasPicture = [](const auto& entry) { return entry.second.Picture != nullptr; };
    return inSheet + static_cast<int>(std::count_if(Details.lower_bound(inSheet), Details.end(), hasPicture));
}

int Tileset::GetNumberLimit() const {
    return std::max(CountSheetTiles(*this), Details.empty() ? 0 : Details.rbegin()->first + 1);
}

std::optional<TileSource> Tileset::FindPixels(int number) const {
    if (const auto entry = Details.find(number); entry != Details.end() && entry->second.Picture) {
        const TileDetails& tile = entry->second;
        return TileSource{tile.Picture,
                          tile.Part.value_or(Region{0, 0, tile.Picture->GetWidth(), tile.Picture->GetHeight()})};
    }
    if (number < 0) return std::nullopt;
    if (number >= CountSheetTiles(*this)) {
        if (!StandIn) return std::nullopt;
        return TileSource{StandIn, {0, 0, StandIn->GetWidth(), StandIn->GetHeight()}};
    }
    const int column = number % CountSheetColumns(*this), row = number / CountSheetColumns(*this);
    return TileSource{Sheet,
                      {Margin + column * TileWidth + column * Spacing, Margin + row * TileHeight + row * Spacing,
                       TileWidth, TileHeight}};
}

}  // namespace rostrum
