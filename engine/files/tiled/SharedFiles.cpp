#include "files/tiled/SharedFiles.h"

#include <rostrum/core/Error.h>

#include <algorithm>

namespace rostrum::tiled {
namespace {

/// A tileset's images count twice towards it: by themselves, and with the tileset.
constexpr std::size_t MaxKeptBytes = std::size_t{128} << 20;
/// What so many of the latest maps used is kept whatever its size.
constexpr std::int64_t RecentMaps = 4;

std::size_t MeasureTileset(const SharedTileset& tileset) {
    constexpr std::size_t detailsOfATile = 512;
    return sizeof(Pixel) * static_cast<std::size_t>(tileset.Pixels) + detailsOfATile * tileset.Tiles.Details.size();
}

}  // namespace

std::shared_ptr<const Image> SharedFiles::GetPicture(const std::filesystem::path& file, Pixel colorKey,
                                                     const std::function<Image()>& decode) {
    std::unique_lock lock(m_mutex);
    PictureSlot& slot = m_pictures[{file, colorKey}];
    lock.unlock();

    const std::scoped_lock decoding(slot.Decoding);
    if (!slot.Failure.empty()) throw Error(slot.Failure);
    std::shared_ptr<const Image> picture = slot.Picture.lock();
    try {
        if (!picture) picture = std::make_shared<const Image>(decode());
    } catch (const Error& error) {
        slot.Failure = error.what();
        throw;
    }
    slot.Picture = picture;
    lock.lock();
    Keep(picture, picture->GetPixels().size_bytes());
    return picture;
}

Texture SharedFiles::GetTexture(const TileSource& pixels) {
    const std::scoped_lock lock(m_mutex);
    std::weak_ptr<const SharedTexture>& slot = m_textures[GetKey(pixels)];
    std::shared_ptr<const SharedTexture> texture = slot.lock();
    if (!texture)
        texture = std::make_shared<const SharedTexture>(SharedTexture{pixels.Picture, MakeTileTexture(pixels)});
    slot = texture;
    constexpr std::size_t overhead = 1024;
    Keep(texture, overhead + MeasureTexture(texture->Picture));
    if (pixels.Picture) Keep(pixels.Picture, pixels.Picture->GetPixels().size_bytes());
    return texture->Picture;
}

std::shared_ptr<const SharedTileset> SharedFiles::FindTileset(const std::filesystem::path& file) {
    const std::scoped_lock lock(m_mutex);
    std::shared_ptr<const SharedTileset> tileset = m_tilesets[file].lock();
    if (tileset) Keep(tileset, MeasureTileset(*tileset));
    return tileset;
}

std::shared_ptr<const SharedTileset> SharedFiles::AddTileset(const std::filesystem::path& file, SharedTileset tileset) {
    const std::scoped_lock lock(m_mutex);
    std::shared_ptr<const SharedTileset> shared = m_tilesets[file].lock();
    if (!shared) shared = std::make_shared<const SharedTileset>(std::move(tileset));
    m_tilesets[file] = shared;
    Keep(shared, MeasureTileset(*shared));
    return shared;
}

void SharedFiles::Keep(std::shared_ptr<const void> thing, std::size_t bytes) {
    const auto [kept, isNew] = m_kept.try_emplace(std::move(thing), Kept{bytes});
    if (isNew) m_keptBytes += bytes;
    kept->second.LastMap = m_maps;
}

void SharedFiles::StartMap() {
    const std::scoped_lock lock(m_mutex);
    ++m_maps;
    while (m_keptBytes > MaxKeptBytes) {
        const auto getLastMap = [](const auto& kept) { return kept.second.LastMap; };
        const std::int64_t oldest = getLastMap(*std::ranges::min_element(m_kept, {}, getLastMap));
        if (oldest + RecentMaps >= m_maps) return;
        for (const auto& [thing, kept] : m_kept) m_keptBytes -= kept.LastMap == oldest ? kept.Bytes : 0;
        std::erase_if(m_kept, [&](const auto& kept) { return getLastMap(kept) == oldest; });
        std::erase_if(m_textures, [](const auto& slot) { return slot.second.expired(); });
    }
}

}  // namespace rostrum::tiled
