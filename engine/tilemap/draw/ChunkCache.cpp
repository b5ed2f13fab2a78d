#include "tilemap/draw/ChunkCache.h"

#include <limits>
#include <utility>

namespace rostrum {
namespace {

constexpr int ChunkTextureSide = LayerPicture::ChunkSide + 2;

/// A frame may call Draw several times, for ranges of layers or for views. None may evict what the others show.
constexpr std::uint64_t ProtectedDraws = 4;

}  // namespace

std::size_t LayerPicture::Piece::GetBytes() const {
    const std::size_t texels = Chunk.IsEmpty() ? 0 : sizeof(Pixel) * ChunkTextureSide * ChunkTextureSide;
    return 1024 + texels + (Page ? OverviewPage::Bytes : 0);  // even an empty one counts, so that few are kept
}

GridBox LayerPicture::GetChunks(int level) const {
    GridBox texels;
    for (const TintedLayer& layer : m_layers) {
        const CellStore& store = m_cells.Layers[layer.Index];
        texels = texels.Including(m_cells.Layout.GetTexelsTouchedBy(store.GetSlots(), store.GetReach(), level));
    }
    return texels.IsEmpty() ? texels : texels.Grown(1).Coarser(ChunkSide);
}

const Texture& LayerPicture::GetChunk(int level, std::int64_t x, std::int64_t y) {
    return GetPiece({level, x, y}).Chunk;
}

const LayerPicture::Piece& LayerPicture::GetPiece(const Key& key) {
    auto piece = m_pieces.find(key);
    if (piece == m_pieces.end()) {
        piece = m_pieces.emplace(key, MakePiece(key)).first;
        m_grown = true;
    }
    piece->second.LastDraw = m_draw;
    return piece->second;
}

Composition LayerPicture::Compose(int level, const GridBox& texels) const {
    Composition composition{m_cells.Palette.GetDecals(), level, texels};
    for (const TintedLayer& layer : m_layers) {
        CellStore& store = m_cells.Layers[layer.Index];
        std::vector<SharedBlock> blocks = store.Share(m_cells.Layout.GetSlotsTouching(texels, store.GetReach(), level));
        const RowNudges nudges = level == 0 ? layer.Nudges : RowNudges{};
        if (!blocks.empty()) composition.Layers.push_back({layer.Tint, store.GetReach(), nudges, std::move(blocks)});
    }
    return composition;
}

LayerPicture::Piece LayerPicture::MakePiece(const Key& key) {
    const int cellLevel = m_cells.Layout.GetCellLevel();
    if (key.Level == PageLevel) {
        Composition source = Compose(cellLevel, GridBox::At(key.X, key.Y).Finer(OverviewPage::Side));
        const AnimationMask animations = source.FindAnimations(m_cells.Palette);
        return {.Page = std::make_shared<OverviewPage>(std::move(source)), .Animations = animations};
    }
    const GridBox texels = GridBox::At(key.X, key.Y).Finer(ChunkSide).Grown(1);
    if (key.Level > cellLevel) return MakeOverviewChunk(key.Level, texels);

    Composition source = Compose(key.Level, texels);
    if (source.Layers.empty()) return {};
    const AnimationMask animations = source.FindAnimations(m_cells.Palette);

    // At the cell level a chunk is a few pages' worth of painting. Handing it on to them halves the work of the frame
    // in which the camera moves further out.
    std::vector<std::shared_ptr<OverviewPage>> pages;
    const GridBox inside = key.Level == cellLevel ? texels.Grown(-1).Coarser(OverviewPage::Side) : GridBox{};
    for (std::int64_t y = inside.Top; y < inside.Bottom; ++y)
        for (std::int64_t x = inside.Left; x < inside.Right; ++x)
            if (!m_pieces.contains({PageLevel, x, y})) pages.push_back(GetPiece({PageLevel, x, y}).Page);
    auto paint = [composition = std::move(source), heirs = std::move(pages)](PixelView target) {
        composition.Paint(target);
        for (const auto& page : heirs) {
            const GridBox box = page->GetTexels().Moved(-composition.Texels.Left, -composition.Texels.Top);
            page->Adopt(target.Crop(
                {static_cast<int>(box.Left), static_cast<int>(box.Top), OverviewPage::Side, OverviewPage::Side}));
        }
    };
    return {.Chunk = Texture::Deferred(ChunkTextureSide, ChunkTextureSide, std::move(paint), {.Mips = false}),
            .Animations = animations};
}

LayerPicture::Piece LayerPicture::MakeOverviewChunk(int level, const GridBox& texels) {
    const Lattice& lattice = m_cells.Layout;
    const int cellLevel = lattice.GetCellLevel(), halvings = level - cellLevel;
    const GridBox within = texels.Finer(std::int64_t{1} << halvings).Coarser(OverviewPage::Side);

    // Going from the blocks to their pages never visits empty space, of which there may be any amount.
    std::vector<Key> keys;
    for (const TintedLayer& layer : m_layers) {
        CellStore& store = m_cells.Layers[layer.Index];
        for (const GridBox& block : store.ListBlocks(lattice.GetSlotsTouching(texels, store.GetReach(), level))) {
            const GridBox touched = lattice.GetTexelsTouchedBy(block, store.GetReach(), cellLevel);
            const GridBox box = touched.Coarser(OverviewPage::Side).Intersection(within);
            for (std::int64_t y = box.Top; y < box.Bottom; ++y)
                for (std::int64_t x = box.Left; x < box.Right; ++x)
                    if (const Key key{PageLevel, x, y}; keys.empty() || keys.back() != key) keys.push_back(key);
        }
    }
    if (keys.empty()) return {};
    std::sort(keys.begin(), keys.end());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());

    AnimationMask animations = 0;
    std::vector<std::shared_ptr<OverviewPage>> pages;
    for (const Key& key : keys) {
        const Piece& piece = GetPiece(key);
        animations |= piece.Animations;
        pages.push_back(piece.Page);
    }
    auto paint = [=, all = std::move(pages)](PixelView target) { PaintOverview(all, halvings, texels, target); };
    return {.Chunk = Texture::Deferred(ChunkTextureSide, ChunkTextureSide, std::move(paint), {.Mips = false}),
            .Animations = animations};
}

void LayerPicture::Forget(int layer, const GridBox& slots) {
    const Lattice& lattice = m_cells.Layout;
    const GridBox& reach = m_cells.Layers[layer].GetReach();
    constexpr std::int64_t least = std::numeric_limits<std::int64_t>::min();
    for (auto next = m_pieces.begin(); next != m_pieces.end();) {  // once for each level that has pieces
        const int level = next->first.Level;
        const GridBox texels =
            lattice.GetTexelsTouchedBy(slots, reach, level == PageLevel ? lattice.GetCellLevel() : level);
        const GridBox box =
            level == PageLevel ? texels.Coarser(OverviewPage::Side) : texels.Grown(1).Coarser(ChunkSide);
        for (std::int64_t x = box.Left; x < box.Right; ++x)
            m_pieces.erase(m_pieces.lower_bound({level, x, box.Top}), m_pieces.lower_bound({level, x, box.Bottom}));
        next = m_pieces.lower_bound({level + 1, least, least});
    }
}

LayerPicture& ChunkCache::GetPicture(MapCells& cells, std::span<const TintedLayer> layers) {
    auto picture = std::find_if(m_pictures.begin(), m_pictures.end(),
                                [&](const LayerPicture& known) { return std::ranges::equal(known.m_layers, layers); });
    if (picture == m_pictures.end()) {
        picture = m_pictures.emplace(m_pictures.begin(), cells, layers);
        picture->m_grown = true;
    }
    picture->m_draw = m_draw;
    return *picture;
}

void ChunkCache::Forget(int layer, const GridBox& slots) {
    if (slots.IsEmpty()) return;
    const auto isThatLayer = [&](const TintedLayer& held) { return held.Index == layer; };
    for (LayerPicture& picture : m_pictures)
        if (std::ranges::any_of(picture.m_layers, isThatLayer)) picture.Forget(layer, slots);
}

void ChunkCache::Forget(AnimationMask animations) {
    if (animations == 0) return;
    for (LayerPicture& picture : m_pictures)
        std::erase_if(picture.m_pieces, [&](const auto& piece) { return (piece.second.Animations & animations) != 0; });
}

void ChunkCache::EndDraw(std::size_t budgetBytes) {
    ++m_draw;
    bool grown = false;
    for (LayerPicture& picture : m_pictures) grown |= std::exchange(picture.m_grown, false);
    if (!grown) return;

    std::map<std::uint64_t, std::size_t, std::greater<>> bytesByDraw;
    for (const LayerPicture& picture : m_pictures)
        for (const auto& [key, piece] : picture.m_pieces) bytesByDraw[piece.LastDraw] += piece.GetBytes();
    const auto isProtected = [&](std::uint64_t draw) { return draw + ProtectedDraws >= m_draw; };
    std::uint64_t oldestKept = m_draw;
    std::size_t keptBytes = 0;
    for (const auto& [draw, bytes] : bytesByDraw) {
        keptBytes += bytes;
        if (keptBytes > budgetBytes && !isProtected(draw)) break;
        oldestKept = draw;
    }
    for (LayerPicture& picture : m_pictures)
        std::erase_if(picture.m_pieces, [&](const auto& piece) { return piece.second.LastDraw < oldestKept; });
    m_pictures.remove_if([&](const LayerPicture& old) { return old.m_pieces.empty() && !isProtected(old.m_draw); });
}

}  // namespace rostrum
