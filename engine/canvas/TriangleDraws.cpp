#include "canvas/TriangleDraws.h"

#include "core/Fail.h"

namespace rostrum {

void TriangleSet::Clear() {
    Packs.clear();
    Indices.clear();
    VertexCount = 0;
    Bounds = Box::Empty();
    Opaque = true;
}

std::uint32_t TriangleSet::AddVertex(Vector3D position, Vector3D normal, Vector2D texCoord, Color tint) {
    // Long before this many repeats, a float cannot tell one from the next. The limit keeps all that follows finite.
    const auto narrow = [](double value) { return static_cast<float>(std::clamp(value, -1e9, 1e9)); };
    const std::size_t i = VertexCount % VertexPack::Size;
    VertexPack& pack = i == 0 ? Packs.emplace_back() : Packs.back();
    pack.X[i] = position.X;
    pack.Y[i] = position.Y;
    pack.Z[i] = position.Z;
    pack.NormalX[i] = static_cast<float>(normal.X);
    pack.NormalY[i] = static_cast<float>(normal.Y);
    pack.NormalZ[i] = static_cast<float>(normal.Z);
    pack.U[i] = narrow(texCoord.X);
    pack.V[i] = narrow(texCoord.Y);
    pack.Tint[i] = tint.ToPixel();
    Bounds = Bounds.Including(position);
    Opaque = Opaque && tint.A == 255;
    return VertexCount++;
}

void CheckTriangleIndices(std::span<const std::uint32_t> indices, std::size_t vertexCount, std::string_view owner) {
    if (indices.size() % 3 != 0) Fail("{}: there are {} indices; give three for each triangle", owner, indices.size());
    const auto wrong = std::ranges::find_if(indices, [&](std::uint32_t index) { return index >= vertexCount; });
    if (wrong != indices.end())
        Fail("{}: index {} is {}, but there are {} vertices; count them from 0", owner, wrong - indices.begin(), *wrong,
             vertexCount);
}

void TriangleDraws::Clear() {
    Commands.clear();
    Draws.clear();
    Materials.clear();
    Owners.clear();
    m_setCount = 0;
}

TriangleSet& TriangleDraws::AddSet() {
    if (m_setCount == m_sets.size()) m_sets.push_back(std::make_unique<TriangleSet>());
    TriangleSet& set = *m_sets[m_setCount++];
    set.Clear();
    return set;
}

}  // namespace rostrum
