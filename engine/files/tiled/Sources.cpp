#include "files/tiled/Sources.h"

#include <rostrum/image/ImageFile.h>
#include <rostrum/render/Renderer.h>

#include <algorithm>
#include <atomic>
#include <charconv>
#include <set>
#include <utility>

#include "core/Fail.h"
#include "core/File.h"
#include "core/Words.h"
#include "files/tiled/LayerData.h"
#include "files/tiled/ReadMap.h"

namespace rostrum::tiled {
namespace {

constexpr std::int64_t MaxMapPixels = std::int64_t{1} << 30;
/// A template counts each time that it is used, since every use makes a copy.
constexpr std::size_t MaxReusedBytes = std::size_t{1} << 28;
constexpr std::size_t MaxMapsInMaps = 16;

/// The path in a URL such as file:///home/a%20b.png. Any other text is a path already.
std::string GetPathOfUrl(std::string_view text) {
    if (!text.starts_with("file:/")) return std::string(text);
    text.remove_prefix(std::string_view("file:").size());
    for (const std::string_view host : {"//localhost/", "///"})
        if (text.starts_with(host)) text.remove_prefix(host.size() - 1);
    if (text.size() > 2 && text[2] == ':') text.remove_prefix(1);  // a drive: /C:/maps
    std::string path;
    while (!text.empty()) {
        std::uint8_t byte = 0;
        const bool escaped = text[0] == '%' && text.size() >= 3 &&
                             std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
        path += escaped ? static_cast<char>(byte) : text[0];
        text.remove_prefix(escaped ? 3 : 1);
    }
    return path;
}

/// The pixel that an <image> makes clear. 0, which is clear already, if there is none.
Pixel ReadColorKey(const Element& image) {
    const std::optional<Color> key = image.GetColor("trans");
    return key ? key->WithAlpha(255).ToPixel() : 0;
}

Image ApplyColorKey(Image picture, Pixel key) {
    if (key != 0) std::ranges::replace(picture.GetPixels(), key, Pixel{0});
    return picture;
}

/// Tiled shows a photo as it is stored, whatever its EXIF orientation says.
Image DecodeAsStored(std::string_view bytes, std::string_view name) {
    return DecodeImage(bytes, name, {.ApplyOrientation = false});
}

}  // namespace

bool IsMapFile(const std::filesystem::path& file) {
    const std::string extension = ToLowerAscii(ToUtf8(file.extension()));
    return extension == ".tmx" || extension == ".tmj" || extension == ".json";
}

Vector2D GetStatedSize(const Element& image) {
    return {ParseNumber(image.GetText("width")).value_or(0), ParseNumber(image.GetText("height")).value_or(0)};
}

std::filesystem::path Sources::Resolve(const Element& referrer, std::string_view reference) const {
    const std::filesystem::path joined = ResolveReference(referrer.GetDocument().GetFile(), GetPathOfUrl(reference));
    // For Tiled, "link/.." is the folder that holds the link. For the system it is the one that holds the link's
    // target, which is what a map means if it was saved there.
    const std::filesystem::path asInTiled = NormalizePath(joined);
    std::error_code error;
    const bool onlyBesideTarget =
        asInTiled != joined && !m_options.ReadFile && !exists(asInTiled, error) && exists(joined, error);
    return onlyBesideTarget ? joined : asInTiled;
}

const std::filesystem::path& Sources::Identify(const std::filesystem::path& file) {
    const auto [entry, isNew] = m_identities.try_emplace(file.native());
    if (isNew) {
        std::error_code error;
        entry->second = m_options.ReadFile ? NormalizePath(file) : std::filesystem::canonical(file, error);
        if (error) entry->second = file;
        if (m_options.Files != nullptr) m_options.Files->push_back(file);
    }
    return entry->second;
}

template <class Read>
auto Sources::ReadOrRecall(const Element& referrer, const std::filesystem::path& file, const char* kind,
                           const Read& read) {
    const std::pair<std::filesystem::path, std::string> key{Identify(file), kind};
    if (const auto failure = m_failures.find(key); failure != m_failures.end()) throw Error(failure->second);
    try {
        return referrer.Blame(read);
    } catch (const Error& error) {
        m_failures[key] = error.what();
        throw;
    }
}

std::string Sources::ReadBytes(const std::filesystem::path& file) {
    if (!m_options.ReadFile) return ReadWholeFile(file);
    const std::scoped_lock lock(m_shared.GetReadingMutex());
    return m_options.ReadFile(NormalizePath(file));
}

Element Sources::Open(const std::filesystem::path& file, const char* kind) {
    const std::filesystem::path& identity = Identify(file);
    auto document = m_documents.find(identity);
    if (document == m_documents.end()) {
        document = m_documents.try_emplace(identity, file, ReadBytes(file), kind).first;
    } else {
        m_reusedBytes += document->second.GetSize();
    }
    const Element root = document->second.GetRoot();
    if (root.GetName() != kind)
        root.Fail("this file holds a \"{0:.40}\", not a Tiled {1}; name a {1} in its place", root.GetName(), kind);
    return root;
}

Element Sources::Open(const Element& referrer, const char* key, const char* kind) {
    const std::filesystem::path file = Resolve(referrer, referrer.GetText(key));
    const Element root = ReadOrRecall(referrer, file, kind, [&] { return Open(file, kind); });
    CountReuse(root, 0);
    return root;
}

std::optional<std::filesystem::path> Sources::FindImageFile(const Element& image) const {
    const std::string_view source = image.GetText("source");
    if (source.empty() || source.starts_with("data:")) return std::nullopt;
    return Resolve(image, source);
}

std::shared_ptr<const Image> Sources::ReadImageFile(const std::filesystem::path& file,
                                                    const std::filesystem::path& identity, Pixel key) {
    return m_shared.GetPicture(identity, key,
                               [&] { return ApplyColorKey(DecodeAsStored(ReadBytes(file), ToUtf8(file)), key); });
}

Image Sources::RenderMapFile(const std::filesystem::path& file) {
    if (std::ranges::count(m_mapsBeingRendered, Identify(file)) > 0 || m_mapsBeingRendered.size() == MaxMapsInMaps)
        Fail("{}: this map is used as an image inside itself, or more than {} deep; use a PNG of it", ToUtf8(file),
             MaxMapsInMaps);
    m_mapsBeingRendered.push_back(Identify(file));
    std::optional<TileMap> map;
    std::string failure;
    try {
        map = ReadMap(file, *this);
    } catch (const Error& error) {
        failure = error.what();
    }
    m_mapsBeingRendered.pop_back();
    if (!map) Fail("{:.2000}", failure);  // cut, or lists of faults would multiply at each depth

    const Rect bounds = map->GetBounds();
    const Vector2D size = bounds.GetSize();
    if (std::max(size.X, size.Y) > MaxImageSide || size.X * size.Y > MaxMapPixels / 4.0)
        Fail("{}: this map is {} x {} pixels, too large to use as an image; split it", ToUtf8(file), size.X, size.Y);
    Canvas canvas({static_cast<int>(size.X), static_cast<int>(size.Y)});
    canvas.Clear(map->GetSettings().Background);
    canvas.SetScreenSpace();
    canvas.Transform(Matrix3x3::Translation({-bounds.Min.X, bounds.Max.Y}));
    map->Draw(canvas, {.Parallax = false});
    return Renderer({.Threads = m_options.Threads}).Render(canvas);
}

void Sources::DecodeAhead(std::span<const Element> images) {
    struct Job {
        std::filesystem::path File;
        const std::filesystem::path* Identity;
        Pixel Key;
    };
    std::vector<Job> jobs;
    std::set<const std::filesystem::path*> listed;
    for (const Element& image : images) {
        const std::optional<std::filesystem::path> file = FindImageFile(image);
        const std::string_view key = image.GetText("trans");
        if (!file || IsMapFile(*file) || (!key.empty() && !ParseColor(key))) continue;
        const std::filesystem::path& identity = Identify(*file);
        if (listed.insert(&identity).second) jobs.push_back({*file, &identity, ReadColorKey(image)});
    }
    if (jobs.size() < 2) return;
    std::atomic<std::int64_t> pixels = m_pixels;
    m_options.Threads.GetExecutor()->ForEach(static_cast<int>(jobs.size()), [&](int index, int /*thread*/) {
        const Job& job = jobs[index];
        try {
            if (pixels <= MaxMapPixels)
                pixels += std::ssize(ReadImageFile(job.File, *job.Identity, job.Key)->GetPixels());
        } catch (const Error&) {
            return;  // ReadPicture meets the error again, and reports it with its place
        }
    });
}

std::shared_ptr<const Image> Sources::ReadPicture(const Element& image) {
    const Pixel key = ReadColorKey(image);
    const auto share = [&](Image picture) {
        return std::make_shared<const Image>(ApplyColorKey(std::move(picture), key));
    };
    const auto count = [&](std::shared_ptr<const Image> picture) {
        CountPixels(image, std::ssize(picture->GetPixels()));
        return picture;
    };

    const std::optional<std::filesystem::path> file = FindImageFile(image);
    if (!file) {
        const std::string_view source = image.GetText("source");
        const std::string_view text =
            source.empty() ? image.GetChild("data").GetContent() : source.substr(source.find(',') + 1);
        if (text.empty()) return nullptr;
        CountPixels(image, 0);  // past the limit, nothing more is decoded
        const std::string bytes = DecodeBase64(text, image);
        return count(share(image.Blame([&] { return DecodeAsStored(bytes, "the embedded image"); })));
    }
    std::shared_ptr<const Image>& picture = m_pictures[{Identify(*file), key}];
    if (picture) return picture;
    CountPixels(image, 0);
    picture = count(ReadOrRecall(image, *file, "image", [&] {
        return IsMapFile(*file) ? share(RenderMapFile(*file)) : ReadImageFile(*file, Identify(*file), key);
    }));
    return picture;
}

void Sources::CountPixels(const Element& place, std::int64_t pixels) {
    m_pixels += pixels;
    if (m_pixels > MaxMapPixels)
        place.Fail("the map's images have more than {} pixels in all; use fewer or smaller ones", MaxMapPixels);
}

void Sources::CountReuse(const Element& place, std::size_t bytes) {
    m_reusedBytes += bytes;
    if (m_reusedBytes > MaxReusedBytes)
        place.Fail("the uses of templates and tilesets add up to more than {} bytes; use fewer", MaxReusedBytes);
}

}  // namespace rostrum::tiled
