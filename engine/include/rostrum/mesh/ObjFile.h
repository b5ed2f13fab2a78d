#pragma once

#include <rostrum/core/ReadOptions.h>
#include <rostrum/mesh/Mesh.h>

#include <filesystem>
#include <string>
#include <vector>

namespace rostrum {

/// Reads a Wavefront OBJ file, with the colour, opacity and texture of each material. OBJ is right-handed, so Z is
/// negated and the faces are turned round: the model is not mirrored, and the side that faced +Z now faces -Z.
///
/// Throws an Error that names the file and the cause. Models often travel without their materials or textures. Given
/// `options.Warnings`, each one that cannot be read adds a line there and is left plain; otherwise that too is an
/// Error.
[[nodiscard]] Mesh ReadObj(const std::filesystem::path& file, const ReadOptions& options = {});

/// Short for the options Warnings and Files.
[[nodiscard]] Mesh ReadObj(const std::filesystem::path& file, std::vector<std::string>* warnings);
[[nodiscard]] Mesh ReadObj(const std::filesystem::path& file, std::vector<std::string>* warnings,
                           std::vector<std::filesystem::path>& outFiles);

}  // namespace rostrum
