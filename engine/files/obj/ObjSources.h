// Where the files of one model come from, and where its faults go.
#pragma once

#include <rostrum/core/ReadOptions.h>

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace rostrum {

/// Something in a file that is passed over.
struct ObjFault {
    enum class Cost : std::uint8_t {
        Detail,  ///< Something else takes its place, or it is nothing that Rostrum draws.
        Loss,    ///< A face, a colour or a texture is gone. With nowhere to warn of that, it is an Error.
    };

    std::string Place;    ///< The file and the line.
    std::string Problem;  ///< What was found, and what to do.
    Cost Severity = Cost::Detail;
};

struct ObjSource {
    std::filesystem::path File;
    std::string Bytes;
};

class ObjSources {
public:
    explicit ObjSources(const ReadOptions& options) : m_options(options) {}

    /// Throws an Error if the file cannot be read.
    [[nodiscard]] ObjSource Read(const std::filesystem::path& file);
    /// Reads a file that `referrer` names. Exporters often write the path that it had on the artist's machine, and the
    /// file then travels beside the model, so it is looked for there too.
    [[nodiscard]] ObjSource ReadCompanion(const std::filesystem::path& referrer, std::string_view reference);

    /// A scan may have one fault a million times, so of each `kind` only the first few are listed.
    void Report(std::string_view kind, const ObjFault& fault);
    /// Adds a line for each kind of fault that was not listed in full.
    void ReportUnlisted();
    /// Empty if there has been none.
    [[nodiscard]] const std::string& GetFirstFault() const { return m_firstFault; }

private:
    struct Tally {
        std::size_t Count = 0;
        std::string FirstUnlisted;
    };

    const ReadOptions& m_options;
    std::map<std::string, Tally, std::less<>> m_tallies;
    std::string m_firstFault;
};

}  // namespace rostrum
