// Reads the statements of an OBJ file. A bad element keeps its number, so that those after it keep theirs, and costs no
// more than it must: a face does without a bad normal or texture coordinate, and is left out only for a bad vertex.
#include <algorithm>
#include <array>
#include <utility>

#include "core/Fail.h"
#include "core/File.h"
#include "core/Words.h"
#include "files/obj/ObjModel.h"
#include "files/obj/ObjVertexColors.h"
#include "files/obj/Triangulate.h"

namespace rostrum {
namespace {

constexpr std::size_t MaxFaceCorners = 10'000;

/// Statements that only name or group things, or give settings for what is reported by itself, such as a curve.
constexpr std::array<std::string_view, 17> UnseenKeywords{"o",    "g",     "mg",       "vp",       "cstype", "deg",
                                                          "bmat", "step",  "parm",     "end",      "trim",   "hole",
                                                          "lod",  "bevel", "c_interp", "d_interp", "curv2"};

/// Numbers names in the order that they come. The empty name is 0.
class NameNumbers {
public:
    std::uint32_t Find(std::string_view name) {
        return m_numbers.try_emplace(std::string(name), static_cast<std::uint32_t>(m_numbers.size())).first->second;
    }

private:
    std::map<std::string, std::uint32_t> m_numbers{{"", 0}};
};

class ObjParser {
public:
    ObjParser(const std::filesystem::path& file, ObjSources& sources)
        : m_sources(sources), m_text(sources.Read(file)), m_materials(file, sources) {}

    ObjModel Parse() && {
        while (m_text.NextStatement()) ReadStatement(m_text.GetKeyword());
        m_model.Tints = m_colors.GetTints(m_model.Positions.size());
        for (const MaterialUse& use : m_uses)
            m_model.Materials.push_back(use.HasFaces ? m_materials.Find(use.Name, use.Place) : ObjMaterial());
        return std::move(m_model);
    }

private:
    struct MaterialUse {
        std::string Name;
        std::string Place;
        bool HasFaces = false;
    };

    void ReadStatement(std::string_view keyword) {
        if (keyword == "v") {
            ReadPosition();
        } else if (keyword == "vt") {
            ReadTexCoord();
        } else if (keyword == "vn") {
            m_model.Normals.push_back(TakeLeftHanded().value_or(Vector3D{}));
        } else if (keyword == "f") {
            ReadFace();
        } else if (keyword == "s") {
            const std::string group = ToLowerAscii(m_text.TakeWord());
            m_smoothingGroup = group == "off" || group == "0" ? 0 : 1 + m_groupNumbers.Find(group);
        } else if (keyword == "usemtl") {
            m_material = m_materialNumbers.Find(m_text.GetRest());
            if (m_material == m_uses.size()) m_uses.push_back({std::string(m_text.GetRest()), m_text.GetPlace()});
        } else if (keyword == "mtllib") {
            m_materials.ReadLibraries(m_text);
        } else if (std::ranges::find(UnseenKeywords, keyword) == UnseenKeywords.end()) {
            Report("statement", fmt::format("{} is not drawn; export the model with polygons", QuoteObjWord(keyword)));
        }
    }

    void Report(std::string_view kind, std::string problem, ObjFault::Cost cost = ObjFault::Cost::Detail) {
        m_sources.Report(kind, {m_text.GetPlace(), std::move(problem), cost});
    }
    void ReportMissingNumber() { Report(m_text.GetKeyword(), m_text.DescribeMissingNumber()); }

    std::optional<Vector3D> TakeLeftHanded() {
        std::array<double, 3> xyz{};
        if (m_text.TakeNumbers(xyz) == 3) return Vector3D{xyz[0], xyz[1], 0 - xyz[2]};
        ReportMissingNumber();
        return std::nullopt;
    }

    /// After the place may come a weight, which only curves use, or a colour.
    void ReadPosition() {
        const std::optional<Vector3D> position = TakeLeftHanded();
        m_model.Positions.push_back(position.value_or(Vector3D{MM::Infinity, 0, 0}));
        if (!position) return;

        std::array<double, 4> extra{};
        const std::size_t count = m_text.TakeNumbers(extra);
        if (count >= 3) m_colors.Set(m_model.Positions.size() - 1, {extra[0], extra[1], extra[2]});
        if (count == 2 || (count < 3 && m_text.HasWord())) ReportMissingNumber();
        if (count == 4 && extra[3] != 1 && extra[3] != 255)
            Report("alpha", "a vertex's alpha is not applied; give its material a d or a map_d");
    }

    void ReadTexCoord() {
        std::array<double, 2> uv{};
        const std::size_t count = m_text.TakeNumbers(uv);
        if (count == 0 || (count == 1 && m_text.HasWord())) ReportMissingNumber();
        m_model.TexCoords.emplace_back(uv[0], uv[1]);
    }

    void ReadFace() {
        std::vector<ObjCorner>& corners = m_model.Corners;
        const std::size_t first = corners.size();
        if (!TakeCorners()) return corners.resize(first);
        // Negating Z left the picture as it was, so what ran counter-clockwise still does. Our fronts run clockwise.
        std::ranges::reverse(std::span(corners).subspan(first + 1));

        ObjFace face{static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(corners.size() - first), m_material,
                     m_smoothingGroup};
        m_model.GetOutline(face, m_outline);
        face.Normal = GetPolygonNormal(m_outline);
        m_model.Faces.push_back(face);
        m_uses[m_material].HasFaces = true;
    }

    /// Adds a face's corners to the model. False if they make no face.
    bool TakeCorners() {
        std::size_t count = 0;
        for (m_faceHasFault = false; m_text.HasWord(); ++count) {
            const std::optional<ObjCorner> corner = ParseCorner(m_text.TakeWord());
            if (!corner) return false;
            m_model.Corners.push_back(*corner);
        }
        if (count >= 3 && count <= MaxFaceCorners) return true;
        const bool hasArea = count >= 3;
        Report(hasArea ? "lost face" : "corners",
               fmt::format("a face has {} corners, not 3 to {}; export the model again, triangulated", count,
                           MaxFaceCorners),
               hasArea ? ObjFault::Cost::Loss : ObjFault::Cost::Detail);
        return false;
    }

    /// position, position/texcoord, position//normal or position/texcoord/normal.
    std::optional<ObjCorner> ParseCorner(std::string_view word) {
        const auto takePart = [&] {
            const std::string_view part = word.substr(0, word.find('/'));
            word.remove_prefix(std::min(part.size() + 1, word.size()));
            return part;
        };
        const std::string_view positionWord = takePart();
        const std::uint32_t position = ParseIndex(positionWord, m_model.Positions.size());
        if (position == 0 || !m_model.Positions[position].IsFinite()) {
            Report(
                "lost face",
                position == 0
                    ? DescribeBadIndex("vertex", positionWord, m_model.Positions.size())
                    : fmt::format("a face uses vertex {}, which has no finite place; export the model again", position),
                ObjFault::Cost::Loss);
            return std::nullopt;
        }
        const std::uint32_t texCoord = ParseOptionalIndex("texture coordinate", takePart(), m_model.TexCoords.size());
        const std::uint32_t normal = ParseOptionalIndex("normal", word, m_model.Normals.size());
        return ObjCorner{position, texCoord, m_model.Normals[normal] == Vector3D{} ? 0 : normal};
    }

    std::uint32_t ParseOptionalIndex(std::string_view kind, std::string_view word, std::size_t listSize) {
        if (word.empty()) return 0;
        const std::uint32_t index = ParseIndex(word, listSize);
        if (index == 0 && !std::exchange(m_faceHasFault, true)) Report(kind, DescribeBadIndex(kind, word, listSize));
        return index;
    }

    /// 0 if it names nothing. A negative index counts back from the end of the list so far.
    static std::uint32_t ParseIndex(std::string_view word, std::size_t listSize) {
        const auto size = static_cast<std::int64_t>(listSize);
        std::int64_t index = ToNumber<std::int64_t>(word).value_or(0);
        if (index < 0) index += size;
        return index < 1 || index >= size ? 0 : static_cast<std::uint32_t>(index);
    }

    static std::string DescribeBadIndex(std::string_view kind, std::string_view word, std::size_t listSize) {
        return fmt::format("a face uses {} {}, but only {} come before it, counted from 1; export the model again",
                           kind, QuoteObjWord(word), listSize - 1);
    }

    ObjSources& m_sources;
    ObjText m_text;
    ObjMaterials m_materials;
    ObjVertexColors m_colors;
    ObjModel m_model;
    NameNumbers m_materialNumbers;
    NameNumbers m_groupNumbers;
    std::vector<MaterialUse> m_uses{1};  ///< By the material's number.
    std::uint32_t m_material = 0;
    std::uint32_t m_smoothingGroup = 1;  ///< Files that never say are mostly scans and sculptures, which are smooth.
    bool m_faceHasFault = false;         ///< One warning is enough for all the corners of a face.
    std::vector<Vector3D> m_outline;
};

}  // namespace

ObjModel ParseObj(const std::filesystem::path& file, const ReadOptions& options) {
    ObjSources sources(options);
    ObjModel model = ObjParser(file, sources).Parse();
    sources.ReportUnlisted();
    if (model.Faces.empty()) {
        const std::string& fault = sources.GetFirstFault();
        Fail("{}: has {} vertices and no faces; export the model as Wavefront OBJ, with polygons{}", ToUtf8(file),
             model.Positions.size() - 1, fault.empty() ? "" : fmt::format(" ({})", fault));
    }
    return model;
}

}  // namespace rostrum
