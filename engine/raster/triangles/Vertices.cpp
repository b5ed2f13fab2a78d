#include "raster/triangles/Vertices.h"

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/triangles/Vertices.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/triangles/Records-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

/// In doubles, so that a vertex is as exact far from the origin as the 2D camera is.
HWY_INLINE void PlaceVertices(const VertexPack& pack, const Matrix4x4& m, VertexPosition* positions) {
    constexpr hn::CappedTag<double, VertexPack::Size> doubles;
    constexpr hn::Rebind<std::int32_t, decltype(doubles)> fewInts;
    constexpr hn::Rebind<float, decltype(doubles)> fewFloats;
    alignas(64) std::int32_t xs[VertexPack::Size], ys[VertexPack::Size];
    alignas(64) float depth[VertexPack::Size], inverseWs[VertexPack::Size];

    for (std::size_t i = 0; i < VertexPack::Size; i += hn::MaxLanes(doubles)) {
        hn::Vec<decltype(doubles)> clip[4];
        for (std::size_t row = 0; row < 4; ++row)
            clip[row] = hn::LoadU(doubles, pack.X + i) * hn::Set(doubles, m(row, 0)) +
                        hn::LoadU(doubles, pack.Y + i) * hn::Set(doubles, m(row, 1)) +
                        hn::LoadU(doubles, pack.Z + i) * hn::Set(doubles, m(row, 2)) + hn::Set(doubles, m(row, 3));
        const auto x = clip[0];
        const auto y = clip[1];
        const auto z = clip[2];
        const auto w = clip[3];
        const auto reach = w * hn::Set(doubles, VertexReach);
        const auto inside = hn::And(hn::And(hn::And(hn::Abs(x) <= reach, hn::Abs(y) <= reach), hn::IsFinite(w)),
                                    hn::And(hn::And(z >= hn::Zero(doubles), z <= w), w > hn::Zero(doubles)));

        const auto inverseW = hn::Set(doubles, 1) / w;
        const auto toSteps = inverseW * hn::Set(doubles, VertexSteps);
        const auto outside = hn::Set(doubles, VertexPosition::Outside);
        hn::Store(hn::DemoteTo(fewInts, hn::IfThenElse(inside, hn::Round(x * toSteps), outside)), fewInts, xs + i);
        hn::Store(hn::DemoteTo(fewInts, hn::IfThenElseZero(inside, hn::Round(y * toSteps))), fewInts, ys + i);
        hn::Store(hn::DemoteTo(fewFloats, hn::IfThenElseZero(inside, z * inverseW)), fewFloats, depth + i);
        hn::Store(hn::DemoteTo(fewFloats, hn::IfThenElseZero(inside, inverseW)), fewFloats, inverseWs + i);
    }
    for (int i = 0; i < VertexPack::Size; i += LaneCount)
        StoreRecords(hn::Load(ints, xs + i), hn::Load(ints, ys + i), hn::Load(floats, depth + i),
                     hn::Load(floats, inverseWs + i), positions + i);
}

/// Lambert's law: a surface catches light by the cosine of the angle between its normal and the way to the light.
class Lighting {
public:
    HWY_INLINE explicit Lighting(const VertexSettings& settings) {
        const double towards[] = {settings.TowardsLight.X, settings.TowardsLight.Y, settings.TowardsLight.Z};
        for (std::size_t row = 0; row < 3; ++row) {
            m_towardsLight[row] = static_cast<float>(towards[row]);
            for (std::size_t column = 0; column < 3; ++column)
                m_normalMatrix[row][column] = static_cast<float>(settings.NormalMatrix(row, column));
        }
        const Pixel ambient = settings.Ambient.WithAlpha(255).ToPixel();
        const Pixel diffuse = settings.Diffuse.WithAlpha(255).ToPixel();
        for (int channel = 0; channel < 4; ++channel) {
            m_ambient[channel] = static_cast<float>(ambient >> 8 * channel & 255) / 255;
            m_diffuse[channel] = static_cast<float>(diffuse >> 8 * channel & 255) / 255;
            m_tint[channel] = static_cast<float>(settings.Tint >> 8 * channel & 255) / 255;
        }
    }

    /// The colours of the vertices from `first` on. Alpha's ambient light is full, so it is only tinted.
    [[nodiscard]] HWY_INLINE Ints Shade(const VertexPack& pack, int first) const {
        Floats along = All(0.0F);
        Floats lengthSquared = All(1e-30F);
        for (int row = 0; row < 3; ++row) {
            const Floats normal = hn::LoadU(floats, pack.NormalX + first) * All(m_normalMatrix[row][0]) +
                                  hn::LoadU(floats, pack.NormalY + first) * All(m_normalMatrix[row][1]) +
                                  hn::LoadU(floats, pack.NormalZ + first) * All(m_normalMatrix[row][2]);
            along = along + normal * All(m_towardsLight[row]);
            lengthSquared = lengthSquared + normal * normal;
        }
        const Floats cosine = hn::Max(along, All(0.0F)) / hn::Sqrt(lengthSquared);

        const Ints own = hn::BitCast(ints, hn::LoadU(pixels, pack.Tint + first));
        Ints lit = All(0);
        for (int channel = 0; channel < 4; ++channel) {
            const Floats light = hn::Min(All(m_ambient[channel]) + All(m_diffuse[channel]) * cosine, All(1.0F));
            const Floats amount = hn::ConvertTo(floats, hn::ShiftRightSame(own, 8 * channel) & All(255));
            lit = lit | hn::ShiftLeftSame(Truncate(amount * light * All(m_tint[channel]) + All(0.5F)), 8 * channel);
        }
        return lit;
    }

private:
    float m_normalMatrix[3][3], m_towardsLight[3];
    float m_ambient[4], m_diffuse[4], m_tint[4];
};

}  // namespace

void ProjectVerticesKernel(std::span<const VertexPack> packs, const VertexSettings& settings, VertexPosition* positions,
                           VertexAttributes* attributes) {
    const Lighting lighting(settings);
    const Floats width = All(static_cast<float>(settings.TextureSize.X));
    const Floats height = All(static_cast<float>(settings.TextureSize.Y));
    for (const VertexPack& pack : packs) {
        PlaceVertices(pack, settings.ClipFromModel, positions);
        for (int i = 0; i < VertexPack::Size; i += LaneCount)
            StoreRecords(hn::LoadU(floats, pack.U + i) * width, hn::LoadU(floats, pack.V + i) * height,
                         lighting.Shade(pack, i), hn::Set(pixels, settings.Material), attributes + i);
        positions += VertexPack::Size;
        attributes += VertexPack::Size;
    }
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(ProjectVerticesKernel);

void ProjectVertices(std::span<const VertexPack> packs, const VertexSettings& settings, VertexPosition* positions,
                     VertexAttributes* attributes) {
    HWY_DYNAMIC_DISPATCH(ProjectVerticesKernel)(packs, settings, positions, attributes);
}

}  // namespace rostrum
#endif
