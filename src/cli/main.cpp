#include "cli/Commands.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    return tfb::cli::dispatch(QCoreApplication::arguments());
}
