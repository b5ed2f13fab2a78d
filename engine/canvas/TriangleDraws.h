// The triangles of a draw list. Unlike its other shapes they are still in their own coordinates, because taking them
// through the camera is work enough to share between the renderer's threads.
#pragma once

#include <rostrum/image/Extend.h>
#include <rostrum/image/Texture.h>
#include <rostrum/math/Box.h>

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "primitives/FixedPoint.h"
#include "primitives/Vertices.h"

namespace rostrum {

/// Triangles that one thread takes through the vertex stage together.
struct TriangleSet {
    std::vector<VertexPack> Packs;
    std::vector<std::uint32_t> Indices;  ///< Three to a triangle.
    std::uint32_t VertexCount = 0;
    Box Bounds = Box::Empty();
    bool Opaque = true;  ///< Whether every vertex's tint is.

    /// Keeps the memory.
    void Clear();
    /// The numbers must be finite. Returns the vertex's index.
    std::uint32_t AddVertex(Vector3D position, Vector3D normal, Vector2D texCoord, Color tint);
};

/// Throws an Error, which starts with `owner`, unless the indices come in threes and all name a vertex.
void CheckTriangleIndices(std::span<const std::uint32_t> indices, std::size_t vertexCount, std::string_view owner);

/// Which triangles are drawn, by the way that their corners run on the screen.
enum class Winding : std::uint8_t { Clockwise, CounterClockwise, Either };

enum class TriangleStyle : std::uint8_t {
    Filled,
    Wireframe,
    FirstEdge,  ///< Only the line from each triangle's first corner to its second.
};

struct TriangleDraw {
    const TriangleSet* Set = nullptr;
    VertexSettings Settings;
    Winding Shown = Winding::Either;
    TriangleStyle Style = TriangleStyle::Filled;
    double LineWidth = 1;  ///< In pixels.
    double Distance = 0;   ///< Those that are not solid are drawn from the greatest to the least.
};

/// What a draw is covered with, before its tint.
struct RecordedMaterial {
    std::optional<std::uint32_t> Picture;  ///< In DrawList::Textures. Without one it is plain white.
    Filter Sampling = Filter::Linear;
    Extend Beyond = Extend::Clamp;
    bool Flat = false;  ///< See TriangleSpace.

    friend bool operator==(const RecordedMaterial&, const RecordedMaterial&) = default;
};

enum class TriangleSpace : std::uint8_t {
    Flat,  ///< In the plane of the canvas: each triangle goes over those before it.
    Deep,  ///< In 3D: the nearest wins.
};

/// The draws of one command. They share a depth buffer.
struct TriangleCommand {
    std::uint32_t FirstDraw, EndDraw;
    std::uint32_t FirstMaterial;  ///< Its draws count their materials from here.
    PixelBox Bounds;
    TriangleSpace Space;
    bool OpaqueOccludes;  ///< False where the blend mode lets even an opaque triangle show those before it.
};

struct TriangleDraws {
    std::vector<TriangleCommand> Commands;
    std::vector<TriangleDraw> Draws;
    std::vector<RecordedMaterial> Materials;
    std::vector<std::shared_ptr<const void>> Owners;  ///< Keep alive the sets that belong to meshes.

    void Clear();
    /// An empty set that lasts until Clear.
    TriangleSet& AddSet();

private:
    std::vector<std::unique_ptr<TriangleSet>> m_sets;
    std::size_t m_setCount = 0;
};

}  // namespace rostrum
