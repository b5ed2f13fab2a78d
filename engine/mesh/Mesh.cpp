#include <rostrum/mesh/Mesh.h>

#include "core/Fail.h"
#include "mesh/MeshData.h"

namespace rostrum {
namespace {

void CheckPart(const MeshPart& part, std::size_t number) {
    CheckTriangleIndices(part.Indices, part.Vertices.size(), fmt::format("mesh part {}", number));
    for (std::size_t i = 0; i < part.Vertices.size(); ++i) {
        const MeshVertex& vertex = part.Vertices[i];
        if (!vertex.Position.IsFinite() || !vertex.Normal.IsFinite() || !vertex.TexCoord.IsFinite())
            Fail("mesh part {}: vertex {} holds NaN or infinity; give finite numbers", number, i);
    }
}

// A cross product is as long as its triangle is large, so their sum is a mean by area.
void FillNormals(MeshPart& part) {
    std::vector<Vector3D> sums(part.Vertices.size());
    for (std::size_t i = 0; i < part.Indices.size(); i += 3) {
        const auto corner = [&](std::size_t which) { return part.Vertices[part.Indices[i + which]].Position; };
        const Vector3D normal = Cross(corner(1) - corner(0), corner(2) - corner(0));
        for (std::size_t which = 0; which < 3; ++which) sums[part.Indices[i + which]] += normal;
    }
    for (std::size_t i = 0; i < sums.size(); ++i) {
        Vector3D& normal = part.Vertices[i].Normal;
        normal = (normal == Vector3D{} ? sums[i] : normal).Normalized();
    }
}

/// Each piece gets the vertices that its triangles use, in the order that they use them.
void AddPieces(const MeshPart& part, std::size_t number, std::vector<MeshData::Piece>& pieces) {
    constexpr std::size_t PieceIndices = 3 * 8192;
    constexpr std::uint32_t Unused = ~std::uint32_t{0};
    std::vector<std::uint32_t> indicesInPiece(part.Vertices.size(), Unused);
    for (std::size_t first = 0; first < part.Indices.size(); first += PieceIndices) {
        const auto indices =
            std::span(part.Indices).subspan(first, std::min(PieceIndices, part.Indices.size() - first));
        TriangleSet set;
        for (const std::uint32_t index : indices) {
            const MeshVertex& vertex = part.Vertices[index];
            if (indicesInPiece[index] == Unused)
                indicesInPiece[index] = set.AddVertex(vertex.Position, vertex.Normal, vertex.TexCoord, vertex.Tint);
            set.Indices.push_back(indicesInPiece[index]);
        }
        for (const std::uint32_t index : indices) indicesInPiece[index] = Unused;
        pieces.push_back({std::move(set), number});
    }
}

std::vector<MeshPart> MakeOnePart(std::vector<MeshVertex> vertices, std::vector<std::uint32_t> indices) {
    std::vector<MeshPart> parts;
    parts.push_back({std::move(vertices), std::move(indices)});
    return parts;
}

}  // namespace

Mesh::Mesh(std::vector<MeshPart> parts) {
    auto data = std::make_shared<MeshData>();
    for (std::size_t number = 0; number < parts.size(); ++number) {
        MeshPart& part = parts[number];
        CheckPart(part, number);
        FillNormals(part);
        AddPieces(part, number, data->Pieces);
        data->TriangleCount += part.Indices.size() / 3;
        for (const std::uint32_t index : part.Indices)
            data->Bounds = data->Bounds.Including(part.Vertices[index].Position);
    }
    data->Parts = std::move(parts);
    m_data = std::move(data);
}

Mesh::Mesh(std::vector<MeshVertex> vertices, std::vector<std::uint32_t> indices)
    : Mesh(MakeOnePart(std::move(vertices), std::move(indices))) {}

std::span<const MeshPart> Mesh::GetParts() const {
    return m_data ? std::span(m_data->Parts) : std::span<const MeshPart>();
}

std::size_t Mesh::GetTriangleCount() const { return m_data ? m_data->TriangleCount : 0; }

Box Mesh::GetBounds() const { return m_data ? m_data->Bounds : Box::Empty(); }

}  // namespace rostrum
