// How ./run installs packages, tried against stand-ins for apt that only write down what they are asked.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>

#include "project/Tree.h"
#include "support/Process.h"

namespace rostrum::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A system on which no package is installed.
struct BareSystem {
    std::string Release = "ID=debian\nVERSION_ID=\"13\"\n";  ///< The text of its os-release file.
    std::string Unknown = "nothing";                         ///< A package that its apt does not have.
    std::string Broken = "nothing";                          ///< A package that its apt has, and fails to install.

    /// The outcome of `./run needs JOB`, whose standard output is what apt installed.
    [[nodiscard]] Outcome Install(const std::string& job = "test") const {
        const ScratchFolder folder;
        const auto addProgram = [&](const char* name, const std::string& script) {
            permissions(folder.Write(name, "#!/bin/sh\n" + script), std::filesystem::perms::owner_all);
        };
        const auto installed = folder.Write("installed", "");
        addProgram("dpkg-query", "");
        addProgram("sudo", "exec \"$@\"");
        addProgram("apt-get", fmt::format(R"(case "$* " in
                                             *" {} "*) exit 100 ;;
                                             *--simulate*) ;;
                                             *" {} "*) exit 100 ;;
                                             *" install "*) echo "$* " >>'{}' ;;
                                             esac)",
                                          Unknown, Broken, installed.string()));

        const std::string path = fmt::format("PATH={}:{}", folder.GetPath().string(), std::getenv("PATH"));
        const std::string release = "ROSTRUM_OS_RELEASE=" + folder.Write("os-release", Release).string();
        Outcome outcome = Process({"env", path, release, (ProjectFolder / "run").string(), "needs", job}).Wait();
        for (const std::string& line : ReadLines(installed)) outcome.Out += line;
        return outcome;
    }
};

TEST(RunScript, RefusesAnOldReleaseBeforeInstallingAnything) {
    for (const char* release :
         {"ID=debian\nVERSION_ID=\"11\"", "ID=debian\nVERSION_ID=\"9\"", "ID=raspbian\nVERSION_ID=\"11\"",
          "ID=ubuntu\nVERSION_ID=\"22.04\"", "ID=linuxmint\nVERSION_ID=\"21.3\"\nUBUNTU_CODENAME=jammy"}) {
        const Outcome outcome = BareSystem{.Release = release}.Install();
        EXPECT_TRUE(FailsWith(outcome, "Debian 12, Ubuntu 24.04 or later")) << release;
        EXPECT_EQ(outcome.Out, "") << release;
    }
}

TEST(RunScript, InstallsOnALaterRelease) {
    for (const char* release : {"ID=debian\nVERSION_ID=\"12\"", "ID=debian\nVERSION_CODENAME=sid",
                                "ID=ubuntu\nVERSION_ID=\"24.04\"\nUBUNTU_CODENAME=noble"}) {
        const Outcome outcome = BareSystem{.Release = release}.Install();
        EXPECT_EQ(outcome.Status, 0) << release << outcome.Err;
        EXPECT_THAT(outcome.Out, testing::AllOf(HasSubstr(" libhwy-dev "), HasSubstr(" libosmesa6-dev "))) << release;
    }
}

TEST(RunScript, InstallsAPackageThatIsNamedLikeItsJob) {
    EXPECT_THAT(BareSystem().Install("wine").Out, HasSubstr(" wine "));
    EXPECT_THAT(BareSystem().Install("test").Out, Not(HasSubstr(" test ")));
}

TEST(RunScript, GoesOnWithoutAnOracleThatTheSystemLacks) {
    const Outcome outcome = BareSystem{.Unknown = "libosmesa6-dev"}.Install();
    EXPECT_EQ(outcome.Status, 0);
    EXPECT_THAT(outcome.Err, HasSubstr("going on without libosmesa6-dev;"));
    EXPECT_THAT(outcome.Out, testing::AllOf(HasSubstr(" tiled "), Not(HasSubstr("osmesa"))));
}

TEST(RunScript, GoesOnWithoutAnOracleThatFailsToInstall) {
    const Outcome outcome = BareSystem{.Broken = "tiled"}.Install();
    EXPECT_EQ(outcome.Status, 0);
    EXPECT_THAT(outcome.Err, HasSubstr("going on without"));
}

TEST(RunScript, StopsWithoutALibraryOfTheEngine) {
    const Outcome outcome = BareSystem{.Unknown = "libhwy-dev"}.Install();
    EXPECT_EQ(outcome.Status, 1);
    EXPECT_THAT(outcome.Err, HasSubstr("could not install"));
}

}  // namespace
}  // namespace rostrum::test
