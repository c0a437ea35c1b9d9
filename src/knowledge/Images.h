#pragma once

// Where a Docker build gets each version of CUDA.

#include "knowledge/Table.h"

namespace tfb {

struct Distribution
{
    static constexpr auto file = "distributions";

    QString image;
    Version glibc;
    Version gcc;
    Version python;
    QStringList packages;         ///< beyond those that every image gets
    QStringList nvidiaFolders;    ///< NVIDIA's apt repositories
    QStringList archivedSources;  ///< replace apt's sources, for a suite that has left the mirrors
    QString sourceWithExpiredKey; ///< one more, whose signature is verified as of `keyValidOn`
    QString keyValidOn;

    static void describe(auto &self, auto &&field)
    {
        field("image", self.image);
        field("glibc", self.glibc);
        field("gcc", self.gcc);
        field("python", self.python);
        field("packages", self.packages);
        field("nvidiaFolders", self.nvidiaFolders);
        field("archivedSources", self.archivedSources);
        field("sourceWithExpiredKey", self.sourceWithExpiredKey);
        field("keyValidOn", self.keyValidOn);
    }
};

struct CudaRecipe
{
    static constexpr auto file = "images";

    Version cuda;
    QStringList bases;       ///< distributions, best first
    QString nvidiaTag;       ///< of nvidia/cuda, without the distribution; empty where NVIDIA deleted it
    QStringList packages;    ///< that install the toolkit into a plain base
    QList<Version> cudnn;    ///< in NVIDIA's image or apt repository
    QList<Version> tensorrt; ///< in that repository

    static void describe(auto &self, auto &&field)
    {
        field("cuda", self.cuda);
        field("bases", self.bases);
        field("nvidiaTag", self.nvidiaTag);
        field("packages", self.packages);
        field("cudnn", self.cudnn);
        field("tensorrt", self.tensorrt);
    }
};

} // namespace tfb
