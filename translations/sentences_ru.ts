<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name></name>
    <message id="cannot-download">
        <source>Cannot download %1: %2.</source>
        <translation>Не удаётся загрузить %1: %2.</translation>
    </message>
    <message id="cannot-write">
        <source>Cannot write %1: %2.</source>
        <translation>Не удаётся записать %1: %2.</translation>
    </message>
    <message id="checksum-mismatch">
        <source>The download of %1 does not match its published checksum.</source>
        <translation>Загруженный %1 не соответствует опубликованной контрольной сумме.</translation>
    </message>
    <message id="cannot-lock">
        <source>Cannot lock %1: %2.</source>
        <translation>Не удаётся заблокировать %1: %2.</translation>
    </message>
    <message id="cannot-read">
        <source>Cannot read %1: %2.</source>
        <translation>Не удаётся прочитать %1: %2.</translation>
    </message>
    <message id="file-too-large">
        <source>%1 is larger than the limit of 8 MiB.</source>
        <translation>%1 больше предела в 8 МиБ.</translation>
    </message>
    <message id="cannot-make-folder">
        <source>Cannot make the folder %1: %2.</source>
        <translation>Не удаётся создать папку %1: %2.</translation>
    </message>
    <message id="wrong-kind-of-value">
        <source>“%1” holds the wrong kind of value.</source>
        <translation>В «%1» значение не того типа.</translation>
    </message>
    <message id="not-valid-json">
        <source>%1 is not valid JSON: %2 on line %3.</source>
        <translation>%1 — некорректный JSON: %2 в строке %3.</translation>
    </message>
    <message id="not-a-json-object">
        <source>%1 must hold one JSON object.</source>
        <translation>В %1 должен быть один объект JSON.</translation>
    </message>
    <message id="written-by-newer-version">
        <source>%1 was written by a newer version of TF Builder.</source>
        <translation>%1 записан более новой версией TF Builder.</translation>
    </message>
    <message id="not-started">
        <source>the program could not be started</source>
        <translation>программу не удалось запустить</translation>
    </message>
    <message id="killed-by-signal">
        <source>killed by signal %1</source>
        <translation>завершено сигналом %1</translation>
    </message>
    <message id="timed-out">
        <source>no answer in time</source>
        <translation>нет ответа в срок</translation>
    </message>
    <message id="stopped-on-request">
        <source>stopped on request</source>
        <translation>остановлено по запросу</translation>
    </message>
    <message id="exit-status">
        <source>exit status %1</source>
        <translation>код выхода %1</translation>
    </message>
    <message id="folder-gone">
        <source>The folder %1 is gone.</source>
        <translation>Папки %1 больше нет.</translation>
    </message>
    <message id="cannot-start">
        <source>Cannot start %1: %2.</source>
        <translation>Не удаётся запустить %1: %2.</translation>
    </message>
    <message id="docker-not-installed">
        <source>Docker is not installed.</source>
        <translation>Docker не установлен.</translation>
    </message>
    <message id="install-docker">
        <source>Install Docker.</source>
        <translation>Установите Docker.</translation>
    </message>
    <message id="update-wsl-and-driver">
        <source>Update WSL and the NVIDIA driver in Windows. Never install a Linux driver inside WSL.</source>
        <translation>Обновите WSL и драйвер NVIDIA в Windows. Не ставьте драйвер для Linux внутри WSL.</translation>
    </message>
    <message id="no-nvidia-gpu">
        <source>No NVIDIA GPU was found. You can still build for another machine’s GPU.</source>
        <translation>GPU NVIDIA не найден. Собрать для GPU другого компьютера всё равно можно.</translation>
    </message>
    <message id="nvidia-smi-does-not-answer">
        <source>nvidia-smi does not answer, which points to a faulty GPU or driver.</source>
        <translation>nvidia-smi не отвечает; похоже на неисправность GPU или драйвера.</translation>
    </message>
    <message id="restart-and-look-for-xid">
        <source>Restart the machine, and look for “Xid” in the kernel’s log.</source>
        <translation>Перезагрузите компьютер и поищите «Xid» в журнале ядра.</translation>
    </message>
    <message id="wsl-gpu-blocked">
        <source>Windows does not let this WSL system use the GPU.</source>
        <translation>Windows не даёт этой системе WSL использовать GPU.</translation>
    </message>
    <message id="driver-libraries-missing">
        <source>The NVIDIA driver’s libraries are missing.</source>
        <translation>Нет библиотек драйвера NVIDIA.</translation>
    </message>
    <message id="reinstall-driver">
        <source>Reinstall the driver.</source>
        <translation>Переустановите драйвер.</translation>
    </message>
    <message id="gpu-permission-denied">
        <source>This account may not open the GPU’s device files.</source>
        <translation>У этой учётной записи нет доступа к файлам устройств GPU.</translation>
    </message>
    <message id="join-gpu-group">
        <source>Join the group that owns /dev/nvidia0, then log in again.</source>
        <translation>Вступите в группу, которой принадлежит /dev/nvidia0, и войдите заново.</translation>
    </message>
    <message id="gpu-stopped-answering">
        <source>The GPU has stopped answering.</source>
        <translation>GPU перестал отвечать.</translation>
    </message>
    <message id="check-power-cooling">
        <source>Check its power and cooling, then restart the machine.</source>
        <translation>Проверьте его питание и охлаждение, затем перезагрузите компьютер.</translation>
    </message>
    <message id="gpu-unreachable">
        <source>The GPU cannot be reached, as happens when a container loses its device.</source>
        <translation>GPU недоступен; так бывает, когда контейнер теряет устройство.</translation>
    </message>
    <message id="restart-container">
        <source>Restart the container.</source>
        <translation>Перезапустите контейнер.</translation>
    </message>
    <message id="nvidia-smi-failed">
        <source>nvidia-smi failed (%1): %2</source>
        <translation>Сбой nvidia-smi (%1): %2</translation>
    </message>
    <message id="run-nvidia-smi">
        <source>Run nvidia-smi in a terminal to see its whole message.</source>
        <translation>Запустите nvidia-smi в терминале, чтобы увидеть сообщение целиком.</translation>
    </message>
    <message id="capability-unknown">
        <source>The compute capability of the GPU “%1” is unknown.</source>
        <translation>Архитектура GPU «%1» неизвестна.</translation>
    </message>
    <message id="look-up-capability">
        <source>Look it up on NVIDIA’s site, and choose it in the configuration.</source>
        <translation>Найдите её на сайте NVIDIA и выберите в конфигурации.</translation>
    </message>
    <message id="cannot-examine-image">
        <source>The image %1 cannot be examined (%2): %3</source>
        <translation>Не удаётся исследовать образ %1 (%2): %3</translation>
    </message>
    <message id="not-a-folder">
        <source>%1 is not a folder.</source>
        <translation>%1 — не папка.</translation>
    </message>
    <message id="not-a-machine">
        <source>%1 does not describe a machine: %2</source>
        <translation>%1 не описывает компьютер: %2</translation>
    </message>
    <message id="no-such-build">
        <source>There is no build %1.</source>
        <translation>Сборки %1 нет.</translation>
    </message>
    <message id="build-not-running">
        <source>Build %1 is not running.</source>
        <translation>Сборка %1 не выполняется.</translation>
    </message>
    <message id="supervisor-missing">
        <source>%1 is missing. It runs each build.</source>
        <translation>Нет %1. Он выполняет каждую сборку.</translation>
    </message>
    <message id="build-not-queued">
        <source>Build %1 is not waiting in the queue.</source>
        <translation>Сборка %1 не ожидает в очереди.</translation>
    </message>
    <message id="queue-busy">
        <source>A build is queued or running. Try again when it has finished.</source>
        <translation>Есть ожидающая или идущая сборка. Повторите, когда она завершится.</translation>
    </message>
    <message id="no-workspace-yet">
        <source>Build %1 has not come as far as making a workspace.</source>
        <translation>Сборка %1 не дошла до создания рабочей папки.</translation>
    </message>
    <message id="stopped-for-full-disk">
        <source>The build was stopped because the disk is nearly full.</source>
        <translation>Сборка остановлена: диск почти заполнен.</translation>
    </message>
    <message id="step-failed">
        <source>The step “%1” failed: %2.</source>
        <translation>Шаг «%1» завершился ошибкой: %2.</translation>
    </message>
    <message id="build-already-supervised">
        <source>Build %1 is not waiting for a supervisor.</source>
        <translation>Сборка %1 не ожидает управляющего процесса.</translation>
    </message>
    <message id="secret-missing">
        <source>No keychain gave the secret of the login for %1. Enter it again, or set %2.</source>
        <translation>Связка ключей не выдала секрет для %1. Введите его снова или задайте %2.</translation>
    </message>
    <message id="bad-login-kind">
        <source>A login is for one of these: %1.</source>
        <translation>Учётные данные бывают для одного из: %1.</translation>
    </message>
    <message id="bad-login-host">
        <source>The host must be a name such as example.org or example.org:8443.</source>
        <translation>Узел должен быть именем вида example.org или example.org:8443.</translation>
    </message>
    <message id="bad-user-name">
        <source>A user name is one line without a colon.</source>
        <translation>Имя пользователя — одна строка без двоеточия.</translation>
    </message>
    <message id="bad-secret">
        <source>A password or token is one line of text.</source>
        <translation>Пароль или токен — одна строка текста.</translation>
    </message>
    <message id="login-needs-user">
        <source>This login needs a user name.</source>
        <translation>Здесь нужно имя пользователя.</translation>
    </message>
    <message id="login-needs-header">
        <source>Without a user name, give a whole header, such as “Authorization: Bearer …”.</source>
        <translation>Без имени пользователя укажите заголовок целиком, например «Authorization: Bearer …».</translation>
    </message>
    <message id="login-host-clashes">
        <source>Another login’s host differs from %1 only in punctuation.</source>
        <translation>Узел других учётных данных отличается от %1 лишь знаками препинания.</translation>
    </message>
    <message id="no-such-login">
        <source>There is no login for %1.</source>
        <translation>Для %1 нет учётных данных.</translation>
    </message>
    <message id="leave-automatic">
        <source>Let TF Builder choose.</source>
        <translation>Предоставьте выбор TF Builder.</translation>
    </message>
    <message id="use-other-release">
        <source>Build TensorFlow %1 instead.</source>
        <translation>Соберите вместо этого TensorFlow %1.</translation>
    </message>
    <message id="nothing-packaged">
        <source>The packaging step reported success, but made nothing.</source>
        <translation>Упаковка сообщила об успехе, но ничего не создала.</translation>
    </message>
    <message id="compile-fewer-files">
        <source>Compile fewer files at once: %1 instead of %2. Finished work is kept.</source>
        <translation>Компилировать меньше файлов одновременно: %1 вместо %2. Готовая работа сохраняется.</translation>
    </message>
    <message id="earlier-edits-kept">
        <source>Your edits to the source of build %1 are kept in %2.</source>
        <translation>Ваши правки исходников сборки %1 сохранены в %2.</translation>
    </message>
    <message id="edits-became-patch">
        <source>Your edits to the source are now a patch of the configuration: %1</source>
        <translation>Ваши правки исходников стали патчем конфигурации: %1</translation>
    </message>
    <message id="not-tensorflow-source">
        <source>%1 is not a TensorFlow source tree.</source>
        <translation>%1 — не дерево исходников TensorFlow.</translation>
    </message>
    <message id="in-the-library">
        <source>In the library: %1</source>
        <translation>В библиотеке: %1</translation>
    </message>
    <message id="toolchain-cuda">
        <source>CUDA or its libraries</source>
        <translation>CUDA или её библиотеки</translation>
    </message>
    <message id="toolchain-compiler">
        <source>the compiler</source>
        <translation>компилятор</translation>
    </message>
    <message id="toolchain-binutils">
        <source>the assembler or linker</source>
        <translation>ассемблер или компоновщик</translation>
    </message>
    <message id="toolchain-headers">
        <source>the standard headers or the CPU</source>
        <translation>стандартные заголовки или процессор</translation>
    </message>
    <message id="toolchain-setup">
        <source>how or where TF Builder sets up the tools</source>
        <translation>способ или место, где TF Builder готовит инструменты</translation>
    </message>
    <message id="one-and-more">
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message id="fingerprint-unreadable">
        <source>The toolchain’s fingerprint could not be read.</source>
        <translation>Не удалось прочитать отпечаток инструментов.</translation>
    </message>
    <message id="toolchain-changed">
        <source>What build %1 compiled cannot be used, because this has changed: %2.</source>
        <translation>Скомпилированное в сборке %1 нельзя использовать, так как изменилось следующее: %2.</translation>
    </message>
    <message id="source-tool-missing">
        <source>%1 is needed to get the source, but it is not installed.</source>
        <translation>Для получения исходников нужен %1, но он не установлен.</translation>
    </message>
    <message id="install-it">
        <source>Install it.</source>
        <translation>Установите его.</translation>
    </message>
    <message id="why-docker-is-needed">
        <source>%1 The build needs it: %2</source>
        <translation>%1 Он нужен сборке: %2</translation>
    </message>
    <message id="bad-character-in-folder">
        <source>TensorFlow’s build scripts cannot work in %1, because of the spaces or special letters in that path.</source>
        <translation>Сценарии сборки TensorFlow не работают в %1 из-за пробелов или особых символов в пути.</translation>
    </message>
    <message id="move-caches-to-plain-name">
        <source>Move the caches to a folder with a plain name, or build in Docker.</source>
        <translation>Перенесите кэши в папку с простым именем или собирайте в Docker.</translation>
    </message>
    <message id="space-in-tool-path">
        <source>TensorFlow’s build scripts cannot call %1, because of the spaces or special letters in that path.</source>
        <translation>Сценарии сборки TensorFlow не могут вызвать %1 из-за пробелов или особых символов в пути.</translation>
    </message>
    <message id="little-disk">
        <source>Only %1 MiB is free for %2; a whole build takes about 40 GiB.</source>
        <translation>Для %2 свободно лишь %1 МиБ, а полная сборка занимает около 40 ГиБ.</translation>
    </message>
    <message id="free-engine-disk">
        <source>Free some space on the Docker engine’s disk.</source>
        <translation>Освободите место на диске движка Docker.</translation>
    </message>
    <message id="free-disk">
        <source>Free some space, or move the caches to a larger disk under File &gt; Disk Space.</source>
        <translation>Освободите место или перенесите кэши на диск побольше: «Файл &gt; Место на диске».</translation>
    </message>
    <message id="too-many-jobs">
        <source>%1 jobs at once need more than %2 MiB of memory.</source>
        <translation>Для такого числа заданий (%1) нужно больше %2 МиБ памяти.</translation>
    </message>
    <message id="too-little-memory">
        <source>Some files need 2,600 MiB to compile, and the build has %1 MiB.</source>
        <translation>Некоторым файлам для компиляции нужно 2 600 МиБ, а у сборки %1 МиБ.</translation>
    </message>
    <message id="cache-login-unsupported">
        <source>Bazel %1 has no safe way to log in to a remote cache; that needs 5.3.</source>
        <translation>В Bazel %1 нет безопасного способа войти в удалённый кэш; нужен 5.3.</translation>
    </message>
    <message id="workers-need-tools">
        <source>Each worker needs this build’s tools at the same path, under %1; no image holds them.</source>
        <translation>Каждому исполнителю нужны инструменты этой сборки по тому же пути, в %1; в образах их нет.</translation>
    </message>
    <message id="mount-on-workers">
        <source>Mount that folder on the workers, or use only a remote cache.</source>
        <translation>Подключите эту папку на исполнителях или используйте только удалённый кэш.</translation>
    </message>
    <message id="sharing-needs-same-paths">
        <source>A native build shares work only with machines that have the same tools under %1.</source>
        <translation>Сборка вне Docker делит результаты только с компьютерами, у которых те же инструменты в %1.</translation>
    </message>
    <message id="share-one-image">
        <source>Build in one Docker image, or set TFBUILDER_WORK_DIR to the same folder on each.</source>
        <translation>Собирайте в одном образе Docker или задайте на всех одну папку в TFBUILDER_WORK_DIR.</translation>
    </message>
    <message id="platform-unsupported">
        <source>TF Builder cannot build on or for %1. It can describe such a machine, read its logs, and keep and install wheels that were made for it.</source>
        <translation>TF Builder не собирает ни на %1, ни для %1. Он может описать такую машину, читать её журналы, хранить и устанавливать собранные для неё wheel-файлы.</translation>
    </message>
    <message id="use-cuda">
        <source>Use CUDA %1.</source>
        <translation>Используйте CUDA %1.</translation>
    </message>
    <message id="docker-brings-it">
        <source>Build in Docker, which brings it.</source>
        <translation>Соберите в Docker: там это будет.</translation>
    </message>
    <message id="cuda-not-offered">
        <source>TensorFlow %1 is not known to offer CUDA %2; it downloads %3.</source>
        <translation>Неизвестно, чтобы TensorFlow %1 предлагал CUDA %2; он загружает %3.</translation>
    </message>
    <message id="cuda-unknown">
        <source>CUDA %1 is not a version that TF Builder can use.</source>
        <translation>TF Builder не умеет работать с CUDA %1.</translation>
    </message>
    <message id="other-cuda-in-folder">
        <source>%1 holds CUDA %2, not %3.</source>
        <translation>В %1 находится CUDA %2, а не %3.</translation>
    </message>
    <message id="cuda-untested">
        <source>TensorFlow %1 is known to build with CUDA %2; %3 is untested.</source>
        <translation>TensorFlow %1 собирается с CUDA %2; версия %3 не проверялась.</translation>
    </message>
    <message id="cuda-unsupported">
        <source>TensorFlow %1 builds with CUDA %2, not with %3.</source>
        <translation>TensorFlow %1 собирается с CUDA %2, но не с %3.</translation>
    </message>
    <message id="no-toolkit-in-folder">
        <source>There is no CUDA toolkit in %1.</source>
        <translation>В %1 нет комплекта CUDA.</translation>
    </message>
    <message id="no-toolkit-anywhere">
        <source>No complete CUDA %1 toolkit is installed, and conda-forge has none.</source>
        <translation>Полный комплект CUDA %1 не установлен, и на conda-forge его нет.</translation>
    </message>
    <message id="runtime-only">
        <source>%1 holds only CUDA’s runtime, without a compiler.</source>
        <translation>В %1 только библиотеки CUDA, без компилятора.</translation>
    </message>
    <message id="toolkit-incomplete">
        <source>The toolkit in %1 lacks %2.</source>
        <translation>В комплекте %1 нет %2.</translation>
    </message>
    <message id="cudnn-unsupported">
        <source>TensorFlow %1 needs cuDNN %2, not %3.</source>
        <translation>TensorFlow %1 нужен cuDNN %2, а не %3.</translation>
    </message>
    <message id="cudnn-for-other-cuda">
        <source>cuDNN %1 was not made for CUDA %2.</source>
        <translation>cuDNN %1 не рассчитан на CUDA %2.</translation>
    </message>
    <message id="cudnn-not-offered">
        <source>TensorFlow %1 is not known to offer cuDNN %2; it downloads %3.</source>
        <translation>Неизвестно, чтобы TensorFlow %1 предлагал cuDNN %2; он загружает %3.</translation>
    </message>
    <message id="other-cudnn-in-folder">
        <source>%1 holds cuDNN %2, not %3.</source>
        <translation>В %1 находится cuDNN %2, а не %3.</translation>
    </message>
    <message id="no-cudnn-in-folder">
        <source>There are no cuDNN headers in %1/include.</source>
        <translation>В %1/include нет заголовков cuDNN.</translation>
    </message>
    <message id="cudnn-not-installed">
        <source>cuDNN %1 is not installed. Download it from NVIDIA and add it to the files.</source>
        <translation>cuDNN %1 не установлен. Загрузите его у NVIDIA и добавьте в файлы.</translation>
    </message>
    <message id="tensorrt-not-found">
        <source>TensorRT was not found. Download its archive or .deb from NVIDIA and add it to the files.</source>
        <translation>TensorRT не найден. Загрузите его архив или .deb у NVIDIA и добавьте в файлы.</translation>
    </message>
    <message id="build-without-tensorrt">
        <source>Build without TensorRT.</source>
        <translation>Соберите без TensorRT.</translation>
    </message>
    <message id="on-windows-drive">
        <source>%1 is on a Windows drive, which is far slower and ignores the case of file names.</source>
        <translation>%1 находится на диске Windows: он гораздо медленнее и не различает регистр в именах файлов.</translation>
    </message>
    <message id="move-caches-to-linux">
        <source>Move the caches to a Linux folder.</source>
        <translation>Перенесите кэши в папку Linux.</translation>
    </message>
    <message id="little-windows-disk">
        <source>Only %1 MiB is free on drive C:, where WSL usually keeps its disk; a whole build takes about 40 GiB.</source>
        <translation>На диске C:, где WSL обычно хранит свой диск, свободно лишь %1 МиБ, а полная сборка занимает около 40 ГиБ.</translation>
    </message>
    <message id="free-windows-disk">
        <source>Free some space in Windows.</source>
        <translation>Освободите место в Windows.</translation>
    </message>
    <message id="wsl-memory-limit">
        <source>WSL usually gets half of the machine’s memory, which here is too little to keep every core busy.</source>
        <translation>WSL обычно получает половину памяти компьютера; здесь её мало, чтобы занять все ядра.</translation>
    </message>
    <message id="raise-wsl-memory">
        <source>In Windows, raise “memory” under [wsl2] in the file .wslconfig of your user folder, and restart WSL.</source>
        <translation>В Windows увеличьте «memory» в разделе [wsl2] файла .wslconfig в папке пользователя и перезапустите WSL.</translation>
    </message>
    <message id="windows-stops-wsl">
        <source>Windows stops WSL, and the build with it, soon after its last terminal closes.</source>
        <translation>Вскоре после закрытия последнего терминала Windows останавливает WSL, а с ним и сборку.</translation>
    </message>
    <message id="keep-wsl-terminal">
        <source>Keep a WSL terminal open, and keep Windows from sleeping.</source>
        <translation>Держите терминал WSL открытым и не давайте Windows уснуть.</translation>
    </message>
    <message id="logout-interrupts">
        <source>Logging out would interrupt the build. Locking the screen does not.</source>
        <translation>Выход из сеанса прервёт сборку, а блокировка экрана — нет.</translation>
    </message>
    <message id="enable-linger">
        <source>Let your programs run on after a logout.</source>
        <translation>Разрешите своим программам работать после выхода из сеанса.</translation>
    </message>
    <message id="release-not-found">
        <source>TensorFlow %1 is not a release that can be built.</source>
        <translation>TensorFlow %1 — не тот выпуск, который можно собрать.</translation>
    </message>
    <message id="release-newer-than-tables">
        <source>TensorFlow %1 is newer than TF Builder’s tables, so its source will decide how it is built.</source>
        <translation>TensorFlow %1 новее таблиц TF Builder, поэтому способ сборки определят его исходники.</translation>
    </message>
    <message id="file-does-not-exist">
        <source>The file %1 does not exist.</source>
        <translation>Файла %1 не существует.</translation>
    </message>
    <message id="file-empty">
        <source>The file %1 is empty.</source>
        <translation>Файл %1 пуст.</translation>
    </message>
    <message id="option-not-offered">
        <source>TensorFlow %1 does not offer this: %2.</source>
        <translation>В TensorFlow %1 этого нет: %2.</translation>
    </message>
    <message id="leave-out">
        <source>Leave it out.</source>
        <translation>Обойдитесь без этого.</translation>
    </message>
    <message id="option-without-nccl">
        <source>a build without NCCL</source>
        <translation>сборка без NCCL</translation>
    </message>
    <message id="unused-without-cuda">
        <source>A build for the CPU alone does not use these: %1.</source>
        <translation>В сборке только для CPU не используются: %1.</translation>
    </message>
    <message id="option-wheel-name">
        <source>a wheel named %1</source>
        <translation>wheel с именем %1</translation>
    </message>
    <message id="wheel-renamed">
        <source>Any package that requires “tensorflow” will have pip install the official one over this wheel.</source>
        <translation>Любой пакет, которому нужен «tensorflow», заставит pip поставить официальный поверх этого wheel.</translation>
    </message>
    <message id="capability-beyond-cuda">
        <source>CUDA %1 cannot compile for compute capability %2.</source>
        <translation>CUDA %1 не умеет компилировать для архитектуры %2.</translation>
    </message>
    <message id="capability-beyond-release">
        <source>TensorFlow %1 cannot compile for %2.</source>
        <translation>TensorFlow %1 не компилируется для %2.</translation>
    </message>
    <message id="capability-beyond-clang">
        <source>Clang %1 cannot compile for compute capability %2.</source>
        <translation>Clang %1 не умеет компилировать для архитектуры %2.</translation>
    </message>
    <message id="only-ptx-for-gpu">
        <source>For the GPU with compute capability %1 the wheel will hold only PTX, which is slow to start and does not always work.</source>
        <translation>Для GPU с архитектурой %1 в wheel будет только PTX: он медленно запускается и не всегда работает.</translation>
    </message>
    <message id="no-code-for-gpu">
        <source>The wheel will hold no code for the GPU with compute capability %1.</source>
        <translation>В wheel не будет кода для GPU с архитектурой %1.</translation>
    </message>
    <message id="driver-too-old">
        <source>The wheel would not run: CUDA %1 needs driver %2 or later, and the driver is %3.</source>
        <translation>Wheel не заработает: для CUDA %1 нужен драйвер %2 или новее, а стоит %3.</translation>
    </message>
    <message id="update-nvidia-driver">
        <source>Update the NVIDIA driver; under WSL, only the one in Windows.</source>
        <translation>Обновите драйвер NVIDIA; для WSL — только тот, что в Windows.</translation>
    </message>
    <message id="cpu-lacks-instructions">
        <source>The wheel would crash on a CPU that lacks %1.</source>
        <translation>Wheel аварийно завершится на процессоре без %1.</translation>
    </message>
    <message id="glibc-too-new">
        <source>The wheel would need glibc %1, as its builder has, but must run on glibc %2.</source>
        <translation>Wheel потребует glibc %1, как на сборщике, а работать должен с glibc %2.</translation>
    </message>
    <message id="build-on-older-system">
        <source>Build in Docker, on an older system.</source>
        <translation>Соберите в Docker на более старой системе.</translation>
    </message>
    <message id="release-needs-gcc">
        <source>TensorFlow %1 is built with GCC, not Clang.</source>
        <translation>TensorFlow %1 собирается GCC, а не Clang.</translation>
    </message>
    <message id="clang-beside-gcc">
        <source>Clang cannot compile GPU code beside GCC.</source>
        <translation>Clang не может компилировать код GPU в паре с GCC.</translation>
    </message>
    <message id="nvcc-beside-clang">
        <source>Before TensorFlow 2.16, nvcc works only beside GCC.</source>
        <translation>До TensorFlow 2.16 nvcc работает только в паре с GCC.</translation>
    </message>
    <message id="compiler-of-other-kind">
        <source>%1 is not %2.</source>
        <translation>%1 — не %2.</translation>
    </message>
    <message id="gcc-too-new-for-cuda">
        <source>CUDA %1 accepts GCC up to %2, not %3.</source>
        <translation>CUDA %1 принимает GCC по версию %2, но не %3.</translation>
    </message>
    <message id="compiler-too-new">
        <source>%1 is newer than any compiler that is known to build TensorFlow %2.</source>
        <translation>%1 новее всех компиляторов, которыми заведомо собирается TensorFlow %2.</translation>
    </message>
    <message id="compiler-too-old">
        <source>%1 is older than any compiler that is known to build TensorFlow %2.</source>
        <translation>%1 старше всех компиляторов, которыми заведомо собирается TensorFlow %2.</translation>
    </message>
    <message id="compiler-broken">
        <source>%1 is not a working compiler.</source>
        <translation>%1 — не рабочий компилятор.</translation>
    </message>
    <message id="no-compiler-for-cuda">
        <source>No compiler here or on conda-forge suits both CUDA %1 and TensorFlow %2.</source>
        <translation>Ни здесь, ни на conda-forge нет компилятора, подходящего и CUDA %1, и TensorFlow %2.</translation>
    </message>
    <message id="no-compiler-old-enough">
        <source>No compiler here or on conda-forge is old enough for %1.</source>
        <translation>Ни здесь, ни на conda-forge нет достаточно старого компилятора для %1.</translation>
    </message>
    <message id="cannot-compile-cxx">
        <source>%1 cannot compile C++, because its g++ is not installed.</source>
        <translation>%1 не компилирует C++, так как его g++ не установлен.</translation>
    </message>
    <message id="cxx-headers-missing">
        <source>%1 cannot find the C++ library’s headers.</source>
        <translation>%1 не находит заголовки библиотеки C++.</translation>
    </message>
    <message id="install-libstdcxx-development">
        <source>Install libstdc++’s development package for the GCC that “clang -v” selects.</source>
        <translation>Установите пакет разработки libstdc++ для того GCC, который выбирает «clang -v».</translation>
    </message>
    <message id="no-bazel-at-path">
        <source>There is no Bazel at %1.</source>
        <translation>По пути %1 нет Bazel.</translation>
    </message>
    <message id="bazel-unsupported">
        <source>%1 is built with Bazel %2, and does not work with %3.</source>
        <translation>%1 собирается с Bazel %2 и не работает с %3.</translation>
    </message>
    <message id="other-bazel-at-path">
        <source>%1 is Bazel %2, not %3.</source>
        <translation>%1 — это Bazel %2, а не %3.</translation>
    </message>
    <message id="no-checksum-known">
        <source>No checksum is known for Bazel %1, so its download cannot be checked before it runs.</source>
        <translation>Контрольная сумма Bazel %1 неизвестна, поэтому загрузку нельзя проверить перед запуском.</translation>
    </message>
    <message id="run-unchecked">
        <source>Run it even without a checksum.</source>
        <translation>Запускать даже без контрольной суммы.</translation>
    </message>
    <message id="python-broken">
        <source>%1 is not a working Python.</source>
        <translation>%1 — не рабочий Python.</translation>
    </message>
    <message id="python-unsupported">
        <source>TensorFlow %1 is built for Python %2, not %3.</source>
        <translation>TensorFlow %1 собирается для Python %2, но не для %3.</translation>
    </message>
    <message id="use-python">
        <source>Use Python %1.</source>
        <translation>Используйте Python %1.</translation>
    </message>
    <message id="python-replaced">
        <source>%1 is not a Python %2 with headers and venv, so one from conda-forge is used.</source>
        <translation>%1 — не Python %2 с заголовками и venv, поэтому берётся Python с conda-forge.</translation>
    </message>
    <message id="package-wheel">
        <source>Package the wheel</source>
        <translation>Упаковка wheel</translation>
    </message>
    <message id="package-library">
        <source>Package lib%1</source>
        <translation>Упаковка lib%1</translation>
    </message>
    <message id="analyse">
        <source>Download dependencies and analyse</source>
        <translation>Загрузка зависимостей и анализ</translation>
    </message>
    <message id="mend-dependencies">
        <source>Mend the dependencies</source>
        <translation>Исправление зависимостей</translation>
    </message>
    <message id="compile-one-gpu-kernel">
        <source>Compile one GPU kernel</source>
        <translation>Компиляция одного ядра GPU</translation>
    </message>
    <message id="compile-one-kernel">
        <source>Compile one kernel</source>
        <translation>Компиляция одного ядра</translation>
    </message>
    <message id="compile">
        <source>Compile</source>
        <translation>Компиляция</translation>
    </message>
    <message id="keep-runtime">
        <source>Keep the CUDA libraries that the wheel needs</source>
        <translation>Сохранение библиотек CUDA, нужных wheel</translation>
    </message>
    <message id="trim-caches">
        <source>Keep the caches within their limit</source>
        <translation>Сокращение кэшей до предела</translation>
    </message>
    <message id="install-and-verify">
        <source>Install and verify</source>
        <translation>Установка и проверка</translation>
    </message>
    <message id="copy-source">
        <source>Copy the source</source>
        <translation>Копирование исходников</translation>
    </message>
    <message id="fetch-source">
        <source>Fetch the source</source>
        <translation>Получение исходников</translation>
    </message>
    <message id="record-source">
        <source>Record how it differs from its commit</source>
        <translation>Запись отличий от коммита</translation>
    </message>
    <message id="apply-patches">
        <source>Apply the patches</source>
        <translation>Применение патчей</translation>
    </message>
    <message id="watch-source">
        <source>Watch the source for your edits</source>
        <translation>Отслеживание правок в исходниках</translation>
    </message>
    <message id="get-image">
        <source>Get the image</source>
        <translation>Получение образа</translation>
    </message>
    <message id="make-toolchain-image">
        <source>Make the toolchain image</source>
        <translation>Создание образа с инструментами</translation>
    </message>
    <message id="download-micromamba">
        <source>Download micromamba</source>
        <translation>Загрузка micromamba</translation>
    </message>
    <message id="set-up-micromamba">
        <source>Set up micromamba</source>
        <translation>Подготовка micromamba</translation>
    </message>
    <message id="get-from-conda-forge">
        <source>Get %1 from conda-forge</source>
        <translation>Получение %1 с conda-forge</translation>
    </message>
    <message id="download-bazel">
        <source>Download Bazel %1</source>
        <translation>Загрузка Bazel %1</translation>
    </message>
    <message id="set-up-bazel">
        <source>Set up Bazel</source>
        <translation>Подготовка Bazel</translation>
    </message>
    <message id="install-python-packages">
        <source>Install the build’s Python packages</source>
        <translation>Установка пакетов Python для сборки</translation>
    </message>
    <message id="unpack-downloaded-files">
        <source>Unpack the downloaded files</source>
        <translation>Распаковка загруженных файлов</translation>
    </message>
    <message id="fingerprint-toolchain">
        <source>Fingerprint the toolchain</source>
        <translation>Отпечаток инструментов</translation>
    </message>
    <message id="gather-cuda">
        <source>Gather CUDA under one root</source>
        <translation>Сбор CUDA в одну папку</translation>
    </message>
    <message id="try-gpu-compiler">
        <source>Try the GPU compiler</source>
        <translation>Проба компилятора GPU</translation>
    </message>
    <message id="check-answers">
        <source>Check what configure wrote</source>
        <translation>Проверка результата configure</translation>
    </message>
    <message id="prepare-workspace">
        <source>Prepare the workspace</source>
        <translation>Подготовка рабочей папки</translation>
    </message>
    <message id="sync-source">
        <source>Bring its source up to date</source>
        <translation>Обновление исходников в ней</translation>
    </message>
    <message id="mend-source">
        <source>Mend the source</source>
        <translation>Исправление исходников</translation>
    </message>
    <message id="watch-workspace">
        <source>Watch the workspace for your edits</source>
        <translation>Отслеживание правок в рабочей области</translation>
    </message>
    <message id="configure">
        <source>Configure</source>
        <translation>Настройка</translation>
    </message>
    <message id="unusable-wheel">
        <source>%1 cannot be used as a wheel: %2.</source>
        <translation>%1 нельзя использовать как wheel: %2.</translation>
    </message>
    <message id="cannot-trash">
        <source>Cannot move %1 to the trash: %2.</source>
        <translation>Не удаётся переместить %1 в корзину: %2.</translation>
    </message>
    <message id="no-such-wheel">
        <source>“%1” is neither a file nor the start of a hash in the library.</source>
        <translation>«%1» — не файл и не начало хеша в библиотеке.</translation>
    </message>
    <message id="ambiguous-hash">
        <source>Several hashes start with “%1”; give more of it.</source>
        <translation>С «%1» начинается несколько хешей; укажите больше знаков.</translation>
    </message>
    <message id="other-file-exists">
        <source>%1 already exists, and is a different file.</source>
        <translation>%1 уже существует, и это другой файл.</translation>
    </message>
    <message id="changed-since-added">
        <source>%1 has changed since it was added.</source>
        <translation>%1 изменился после добавления.</translation>
    </message>
    <message id="not-a-wheel">
        <source>%1 is not a wheel.</source>
        <translation>%1 — не wheel.</translation>
    </message>
    <message id="wheel-names-clash">
        <source>Two of the wheels are named %1, and an index can hold only one.</source>
        <translation>Два wheel называются %1, а в индексе может быть только один.</translation>
    </message>
    <message id="failure.disk-full">
        <source>The disk is full.</source>
        <translation>Диск заполнен.</translation>
    </message>
    <message id="remedy.disk-full">
        <source>Free some space, or move the caches to a larger disk under File &gt; Disk Space. Finished work is kept.</source>
        <translation>Освободите место или перенесите кэши на диск побольше: «Файл &gt; Место на диске». Сделанное сохранится.</translation>
    </message>
    <message id="failure.nvidia-driver-library-mismatch">
        <source>The NVIDIA driver was updated, but the old kernel module is still loaded.</source>
        <translation>Драйвер NVIDIA обновлён, но загружен ещё старый модуль ядра.</translation>
    </message>
    <message id="remedy.nvidia-driver-library-mismatch">
        <source>Restart the machine.</source>
        <translation>Перезагрузите компьютер.</translation>
    </message>
    <message id="failure.nvidia-driver-not-loaded">
        <source>The NVIDIA kernel module is not loaded.</source>
        <translation>Модуль ядра NVIDIA не загружен.</translation>
    </message>
    <message id="remedy.nvidia-driver-not-loaded">
        <source>Reinstall the driver for the running kernel, and check that Secure Boot accepts it. Under WSL, install one only in Windows.</source>
        <translation>Переустановите драйвер для текущего ядра и проверьте, что его принимает Secure Boot. Для WSL драйвер ставится только в Windows.</translation>
    </message>
    <message id="failure.docker-permission-denied">
        <source>This account may not use the Docker engine.</source>
        <translation>У этой учётной записи нет доступа к движку Docker.</translation>
    </message>
    <message id="remedy.docker-permission-denied">
        <source>Join the docker group, which is as powerful as root, and log in again.</source>
        <translation>Вступите в группу docker (она равносильна root) и войдите заново.</translation>
    </message>
    <message id="failure.docker-daemon-not-running">
        <source>The Docker engine does not answer.</source>
        <translation>Движок Docker не отвечает.</translation>
    </message>
    <message id="remedy.docker-daemon-not-running">
        <source>Start the engine.</source>
        <translation>Запустите движок.</translation>
    </message>
    <message id="failure.docker-no-gpu-runtime">
        <source>A container asked for a GPU, but the NVIDIA Container Toolkit is not set up.</source>
        <translation>Контейнер запросил GPU, но NVIDIA Container Toolkit не настроен.</translation>
    </message>
    <message id="remedy.docker-no-gpu-runtime">
        <source>Compile without a GPU, which needs none, or install nvidia-container-toolkit.</source>
        <translation>Компилируйте без GPU (он для этого не нужен) или установите nvidia-container-toolkit.</translation>
    </message>
    <message id="failure.docker-image-not-found">
        <source>The registry does not have that image. NVIDIA deletes its old CUDA tags.</source>
        <translation>В реестре нет такого образа. NVIDIA удаляет старые теги CUDA.</translation>
    </message>
    <message id="remedy.docker-image-not-found">
        <source>Choose a tag that still exists, or let TF Builder make the image.</source>
        <translation>Выберите существующий тег или позвольте TF Builder создать образ.</translation>
    </message>
    <message id="failure.apt-nvidia-key-rotated">
        <source>The image has NVIDIA’s old signing key, which was withdrawn in 2022.</source>
        <translation>В образе старый ключ подписи NVIDIA, отозванный в 2022 году.</translation>
    </message>
    <message id="remedy.apt-nvidia-key-rotated">
        <source>Remove NVIDIA’s lists from /etc/apt/sources.list.d, or add the key 3bf863cc.</source>
        <translation>Удалите списки NVIDIA из /etc/apt/sources.list.d или добавьте ключ 3bf863cc.</translation>
    </message>
    <message id="failure.bazel-not-found">
        <source>No program named bazel was found.</source>
        <translation>Программа с именем bazel не найдена.</translation>
    </message>
    <message id="remedy.bazel-not-found">
        <source>Let TF Builder supply Bazel, or put Bazelisk on PATH under that name.</source>
        <translation>Позвольте TF Builder предоставить Bazel или поместите Bazelisk в PATH под этим именем.</translation>
    </message>
    <message id="failure.bazel-version-mismatch">
        <source>This release does not accept this version of Bazel.</source>
        <translation>Этот выпуск не принимает эту версию Bazel.</translation>
    </message>
    <message id="remedy.bazel-version-mismatch">
        <source>Use the version in its .bazelversion file.</source>
        <translation>Используйте версию из его файла .bazelversion.</translation>
    </message>
    <message id="failure.bazel-incompatible-workspace">
        <source>This Bazel has dropped features that the release’s build files use.</source>
        <translation>Из этого Bazel убраны возможности, нужные файлам сборки выпуска.</translation>
    </message>
    <message id="remedy.bazel-incompatible-workspace">
        <source>Use the version of Bazel that the release was tested with.</source>
        <translation>Используйте версию Bazel, с которой проверялся выпуск.</translation>
    </message>
    <message id="failure.hermetic-cuda-version-unsupported">
        <source>The release cannot download that version of CUDA or cuDNN.</source>
        <translation>Выпуск не умеет загружать эту версию CUDA или cuDNN.</translation>
    </message>
    <message id="remedy.hermetic-cuda-version-unsupported">
        <source>Choose a full version from its list, such as 12.5.1.</source>
        <translation>Выберите полную версию из его списка, например 12.5.1.</translation>
    </message>
    <message id="failure.hermetic-python-version-unsupported">
        <source>The release has no package list for that version of Python.</source>
        <translation>В выпуске нет списка пакетов для этой версии Python.</translation>
    </message>
    <message id="remedy.hermetic-python-version-unsupported">
        <source>Choose a version of Python that the release supports.</source>
        <translation>Выберите версию Python, которую поддерживает выпуск.</translation>
    </message>
    <message id="failure.cuda-wheel-flag-missing">
        <source>The wheel must be built without CUDA’s libraries linked in.</source>
        <translation>Wheel нужно собирать без компоновки с библиотеками CUDA.</translation>
    </message>
    <message id="remedy.cuda-wheel-flag-missing">
        <source>Add --config=cuda_wheel after the other CUDA configurations.</source>
        <translation>Добавьте --config=cuda_wheel после остальных конфигураций CUDA.</translation>
    </message>
    <message id="failure.wheel-target-mismatch">
        <source>This release has another Bazel target for the wheel.</source>
        <translation>В этом выпуске у wheel другая цель Bazel.</translation>
    </message>
    <message id="remedy.wheel-target-mismatch">
        <source>Build :build_pip_package up to 2.16, and :wheel from 2.17.</source>
        <translation>До 2.16 включительно собирайте :build_pip_package, с 2.17 — :wheel.</translation>
    </message>
    <message id="failure.cudnn-not-found">
        <source>cuDNN’s headers or library were not found, or are of another version.</source>
        <translation>Заголовки или библиотека cuDNN не найдены либо имеют другую версию.</translation>
    </message>
    <message id="remedy.cudnn-not-found">
        <source>Name the folder that holds cuDNN, or add its archive to the files.</source>
        <translation>Укажите папку с cuDNN или добавьте его архив в файлы.</translation>
    </message>
    <message id="failure.tensorrt-not-found">
        <source>TensorRT is switched on, but it was not found.</source>
        <translation>TensorRT включён, но не найден.</translation>
    </message>
    <message id="remedy.tensorrt-not-found">
        <source>Build without TensorRT, or add its archive or .deb to the files.</source>
        <translation>Соберите без TensorRT или добавьте его архив или .deb в файлы.</translation>
    </message>
    <message id="failure.cuda-toolkit-not-found">
        <source>A part of the CUDA toolkit is not where the build looks for it.</source>
        <translation>Части CUDA Toolkit нет там, где её ищет сборка.</translation>
    </message>
    <message id="remedy.cuda-toolkit-not-found">
        <source>Use a complete toolkit, or let TF Builder supply one.</source>
        <translation>Используйте полный комплект CUDA или позвольте TF Builder предоставить его.</translation>
    </message>
    <message id="failure.configure-answer-rejected">
        <source>configure did not accept one of its answers.</source>
        <translation>configure не принял один из ответов.</translation>
    </message>
    <message id="remedy.configure-answer-rejected">
        <source>Correct the setting that the log names, or install what it points to.</source>
        <translation>Исправьте настройку, названную в журнале, или установите то, на что она указывает.</translation>
    </message>
    <message id="failure.download-checksum-mismatch">
        <source>A downloaded archive is not the one that its checksum describes.</source>
        <translation>Загруженный архив не соответствует своей контрольной сумме.</translation>
    </message>
    <message id="remedy.download-checksum-mismatch">
        <source>Try again. If the checksum is always the same, the archive was regenerated; take it from a mirror.</source>
        <translation>Повторите попытку. Если сумма всякий раз одна и та же, архив был пересоздан; возьмите его с зеркала.</translation>
    </message>
    <message id="failure.download-certificate-rejected">
        <source>A download was refused because its certificate is not trusted, as happens behind a proxy that re-signs HTTPS.</source>
        <translation>Загрузка отклонена: сертификат не доверенный. Так бывает за прокси, который переподписывает HTTPS.</translation>
    </message>
    <message id="remedy.download-certificate-rejected">
        <source>Give Bazel a Java trust store that holds the proxy’s certificate, or supply the archives with --distdir.</source>
        <translation>Дайте Bazel хранилище сертификатов Java с сертификатом прокси или передайте архивы через --distdir.</translation>
    </message>
    <message id="failure.download-network-failure">
        <source>A download failed.</source>
        <translation>Загрузка не удалась.</translation>
    </message>
    <message id="remedy.download-network-failure">
        <source>Check the network and the proxy variables, then resume. Finished downloads are kept.</source>
        <translation>Проверьте сеть и переменные прокси, затем возобновите. Завершённые загрузки сохранятся.</translation>
    </message>
    <message id="failure.host-compiler-too-new">
        <source>The host compiler is newer than this CUDA toolkit accepts.</source>
        <translation>Основной компилятор новее, чем допускает этот комплект CUDA.</translation>
    </message>
    <message id="remedy.host-compiler-too-new">
        <source>Use an older compiler or a newer toolkit.</source>
        <translation>Возьмите компилятор постарше или CUDA поновее.</translation>
    </message>
    <message id="failure.gpu-arch-unsupported">
        <source>The CUDA compiler does not know one of the compute capabilities.</source>
        <translation>Компилятор CUDA не знает одну из архитектур GPU.</translation>
    </message>
    <message id="remedy.gpu-arch-unsupported">
        <source>Choose capabilities that it knows, or a toolkit that knows the GPU.</source>
        <translation>Выберите известные ему архитектуры или версию CUDA, которая знает этот GPU.</translation>
    </message>
    <message id="failure.compiler-out-of-memory">
        <source>The compiler ran out of memory.</source>
        <translation>Компилятору не хватило памяти.</translation>
    </message>
    <message id="remedy.compiler-out-of-memory">
        <source>Resume with fewer jobs. Finished work is kept.</source>
        <translation>Возобновите с меньшим числом заданий. Сделанное сохранится.</translation>
    </message>
    <message id="failure.bazel-server-died">
        <source>Bazel’s server died in the middle of the build, most often for lack of memory.</source>
        <translation>Сервер Bazel завершился посреди сборки; чаще всего это нехватка памяти.</translation>
    </message>
    <message id="remedy.bazel-server-died">
        <source>Resume with fewer jobs. Finished work is kept.</source>
        <translation>Возобновите с меньшим числом заданий. Сделанное сохранится.</translation>
    </message>
    <message id="failure.compiler-crashed">
        <source>The compiler crashed.</source>
        <translation>Компилятор аварийно завершился.</translation>
    </message>
    <message id="remedy.compiler-crashed">
        <source>If it crashes on the same file each time, choose another compiler. If the file changes, test the machine’s memory and cooling.</source>
        <translation>Если он падает всякий раз на одном файле, выберите другой компилятор. Если файлы разные, проверьте память и охлаждение.</translation>
    </message>
    <message id="failure.numpy-too-new-to-compile">
        <source>This release does not compile against NumPy 1.19 or later.</source>
        <translation>Этот выпуск не компилируется с NumPy 1.19 и новее.</translation>
    </message>
    <message id="remedy.numpy-too-new-to-compile">
        <source>Build with numpy&lt;1.19, in a fresh output folder.</source>
        <translation>Соберите с numpy&lt;1.19 в чистой выходной папке.</translation>
    </message>
    <message id="failure.python-command-missing">
        <source>A build script looks for a command named python, and there is none.</source>
        <translation>Сценарий сборки ищет команду python, а её нет.</translation>
    </message>
    <message id="remedy.python-command-missing">
        <source>Put a python command on the build’s PATH. A shell alias does not work.</source>
        <translation>Поместите команду python в PATH сборки. Псевдоним оболочки не подойдёт.</translation>
    </message>
    <message id="failure.python-headers-missing">
        <source>Python’s C headers are not installed.</source>
        <translation>Заголовки C для Python не установлены.</translation>
    </message>
    <message id="remedy.python-headers-missing">
        <source>Install the development package of that Python.</source>
        <translation>Установите пакет разработки этого Python.</translation>
    </message>
    <message id="failure.libcuda-missing-at-build">
        <source>The build’s own tools need the driver’s library, and the builder has no driver.</source>
        <translation>Инструментам сборки нужна библиотека драйвера, а на сборщике драйвера нет.</translation>
    </message>
    <message id="remedy.libcuda-missing-at-build">
        <source>Link libcuda.so.1 to the toolkit’s stub, and put it on LD_LIBRARY_PATH for the build only.</source>
        <translation>Сделайте libcuda.so.1 ссылкой на заглушку из комплекта CUDA и добавьте её в LD_LIBRARY_PATH только для сборки.</translation>
    </message>
    <message id="failure.undeclared-inclusion">
        <source>The compiler read headers from a folder that Bazel’s toolchain does not list.</source>
        <translation>Компилятор прочитал заголовки из папки, которой нет в описании инструментов Bazel.</translation>
    </message>
    <message id="remedy.undeclared-inclusion">
        <source>Name the compiler and CUDA by their real paths, and start from a fresh output folder.</source>
        <translation>Укажите настоящие пути компилятора и CUDA и начните с чистой выходной папки.</translation>
    </message>
    <message id="failure.clang-offsetof-error">
        <source>A newer Clang refuses a construct in the bundled upb library.</source>
        <translation>Новый Clang отвергает конструкцию во встроенной библиотеке upb.</translation>
    </message>
    <message id="remedy.clang-offsetof-error">
        <source>Add -Wno-gnu-offsetof-extensions, or -Wno-c23-extensions from Clang 19, as --copt and --host_copt.</source>
        <translation>Добавьте -Wno-gnu-offsetof-extensions (с Clang 19 — -Wno-c23-extensions) через --copt и --host_copt.</translation>
    </message>
    <message id="failure.glibc-gettid-clash">
        <source>The bundled gRPC defines gettid(), which glibc has had since 2.30.</source>
        <translation>Встроенный gRPC определяет gettid(), которая есть в glibc начиная с 2.30.</translation>
    </message>
    <message id="remedy.glibc-gettid-clash">
        <source>Rename gRPC’s function, or build in Docker on an older system.</source>
        <translation>Переименуйте функцию в gRPC или соберите в Docker на более старой системе.</translation>
    </message>
    <message id="failure.std-include-missing">
        <source>This release’s source lacks an #include that newer compilers insist on.</source>
        <translation>В исходниках этого выпуска не хватает #include, обязательного для новых компиляторов.</translation>
    </message>
    <message id="remedy.std-include-missing">
        <source>Use the older compiler that the release was tested with.</source>
        <translation>Возьмите более старый компилятор, с которым проверялся выпуск.</translation>
    </message>
    <message id="failure.warning-as-error">
        <source>A warning stopped the compile, because this part of the source is built with -Werror.</source>
        <translation>Предупреждение остановило компиляцию: эта часть исходников собирается с -Werror.</translation>
    </message>
    <message id="remedy.warning-as-error">
        <source>Use the compiler and libraries that the release was tested with, or add --copt=-Wno-error= with the warning’s name.</source>
        <translation>Используйте компилятор и библиотеки, с которыми проверялся выпуск, или добавьте --copt=-Wno-error= с именем предупреждения.</translation>
    </message>
    <message id="failure.cc1plus-missing">
        <source>gcc cannot find its C++ compiler.</source>
        <translation>gcc не находит свой компилятор C++.</translation>
    </message>
    <message id="remedy.cc1plus-missing">
        <source>Install g++ of the same version.</source>
        <translation>Установите g++ той же версии.</translation>
    </message>
    <message id="failure.compiler-flag-unsupported">
        <source>The compiler is too old for an option that the build passes to it.</source>
        <translation>Компилятор слишком стар для параметра, который передаёт ему сборка.</translation>
    </message>
    <message id="remedy.compiler-flag-unsupported">
        <source>Use a newer compiler.</source>
        <translation>Возьмите компилятор поновее.</translation>
    </message>
    <message id="failure.std-headers-not-found">
        <source>The compiler cannot find the standard C++ headers.</source>
        <translation>Компилятор не находит стандартные заголовки C++.</translation>
    </message>
    <message id="remedy.std-headers-not-found">
        <source>Install libstdc++’s development package for the GCC that “clang -v” selects.</source>
        <translation>Установите пакет разработки libstdc++ для того GCC, который выбирает «clang -v».</translation>
    </message>
    <message id="failure.cuda-version-misfit">
        <source>This release does not work with this version of CUDA.</source>
        <translation>Этот выпуск не работает с этой версией CUDA.</translation>
    </message>
    <message id="remedy.cuda-version-misfit">
        <source>Use the version of CUDA that the release was tested with.</source>
        <translation>Используйте версию CUDA, с которой проверялся выпуск.</translation>
    </message>
    <message id="failure.patchelf-missing">
        <source>Packaging needs patchelf, and cannot find it.</source>
        <translation>Для упаковки нужен patchelf, но он не найден.</translation>
    </message>
    <message id="remedy.patchelf-missing">
        <source>Install patchelf. Some releases find it only in /usr/bin.</source>
        <translation>Установите patchelf. Некоторые выпуски ищут его только в /usr/bin.</translation>
    </message>
    <message id="failure.bdist-wheel-missing">
        <source>The Python that packages the build lacks the wheel module.</source>
        <translation>В Python, который упаковывает сборку, нет модуля wheel.</translation>
    </message>
    <message id="remedy.bdist-wheel-missing">
        <source>Install wheel for that Python, and package again.</source>
        <translation>Установите wheel для этого Python и повторите упаковку.</translation>
    </message>
    <message id="failure.wheel-platform-mismatch">
        <source>The wheel is for another Python or platform.</source>
        <translation>Этот wheel предназначен для другого Python или платформы.</translation>
    </message>
    <message id="remedy.wheel-platform-mismatch">
        <source>Install it into an environment with the wheel’s version of Python, and never rename the file.</source>
        <translation>Установите его в окружение с подходящей версией Python и не переименовывайте файл.</translation>
    </message>
    <message id="failure.externally-managed-environment">
        <source>The distribution does not let pip install into the system’s Python.</source>
        <translation>Дистрибутив не разрешает pip ставить пакеты в системный Python.</translation>
    </message>
    <message id="remedy.externally-managed-environment">
        <source>Make a virtual environment, and install there.</source>
        <translation>Создайте виртуальное окружение и установите туда.</translation>
    </message>
    <message id="failure.venv-ensurepip-missing">
        <source>This Python cannot make virtual environments, because a package is missing.</source>
        <translation>Этот Python не может создавать виртуальные окружения: не хватает пакета.</translation>
    </message>
    <message id="remedy.venv-ensurepip-missing">
        <source>Install it, and make the environment again.</source>
        <translation>Установите его и создайте окружение заново.</translation>
    </message>
    <message id="failure.python-module-missing">
        <source>The build’s Python lacks a module that the build imports.</source>
        <translation>В Python сборки нет модуля, который она импортирует.</translation>
    </message>
    <message id="remedy.python-module-missing">
        <source>Install that module for the very Python that configure was given.</source>
        <translation>Установите этот модуль именно в тот Python, который был указан configure.</translation>
    </message>
    <message id="failure.libstdcxx-too-old">
        <source>The environment’s C++ runtime is older than the one that the wheel was built against.</source>
        <translation>Библиотека C++ в окружении старше той, с которой собран wheel.</translation>
    </message>
    <message id="remedy.libstdcxx-too-old">
        <source>Update libstdcxx-ng in that conda environment, or build with an older compiler.</source>
        <translation>Обновите libstdcxx-ng в этом окружении conda или соберите более старым компилятором.</translation>
    </message>
    <message id="failure.glibc-too-old">
        <source>The program was built on a system with a newer glibc than this one.</source>
        <translation>Программа собрана в системе с более новой glibc, чем здесь.</translation>
    </message>
    <message id="remedy.glibc-too-old">
        <source>Build again in Docker, on a system no newer than the one that must run it.</source>
        <translation>Соберите заново в Docker на системе не новее той, где она должна работать.</translation>
    </message>
    <message id="failure.cpu-instruction-unsupported">
        <source>The wheel uses instructions that this CPU lacks.</source>
        <translation>Wheel использует инструкции, которых нет у этого процессора.</translation>
    </message>
    <message id="remedy.cpu-instruction-unsupported">
        <source>Build for this CPU, or for none in particular.</source>
        <translation>Соберите для этого процессора или для любого.</translation>
    </message>
    <message id="failure.gpu-kernel-image-missing">
        <source>The wheel holds no code that this GPU can run.</source>
        <translation>В wheel нет кода, который может выполнить этот GPU.</translation>
    </message>
    <message id="remedy.gpu-kernel-image-missing">
        <source>Build again with this GPU’s compute capability.</source>
        <translation>Соберите заново для архитектуры этого GPU.</translation>
    </message>
    <message id="failure.cudnn-runtime-mismatch">
        <source>The cuDNN that was loaded does not match the one that the wheel was built with.</source>
        <translation>Загруженный cuDNN не соответствует тому, с которым собран wheel.</translation>
    </message>
    <message id="remedy.cudnn-runtime-mismatch">
        <source>Install the wheel’s version of cuDNN into the environment.</source>
        <translation>Установите в окружение версию cuDNN, нужную wheel.</translation>
    </message>
    <message id="failure.nvidia-driver-too-old">
        <source>The NVIDIA driver is too old for the wheel’s CUDA.</source>
        <translation>Драйвер NVIDIA слишком стар для CUDA этого wheel.</translation>
    </message>
    <message id="remedy.nvidia-driver-too-old">
        <source>Update the driver and restart, or build with an older CUDA. Under WSL, update only the one in Windows.</source>
        <translation>Обновите драйвер и перезагрузитесь или соберите с более старой CUDA. Для WSL обновляйте только драйвер в Windows.</translation>
    </message>
    <message id="failure.cuda-library-not-loadable">
        <source>A CUDA library of the version that the wheel needs cannot be loaded.</source>
        <translation>Не удаётся загрузить библиотеку CUDA той версии, которая нужна wheel.</translation>
    </message>
    <message id="remedy.cuda-library-not-loadable">
        <source>Install that version into the environment, or put its folder on LD_LIBRARY_PATH. If it is libcuda.so.1, install NVIDIA’s driver; without one, this wheel does not run even on the CPU.</source>
        <oldsource>Install that version into the environment, or put its folder on LD_LIBRARY_PATH.</oldsource>
        <translation>Установите эту версию в окружение или добавьте её папку в LD_LIBRARY_PATH. Если это libcuda.so.1, установите драйвер NVIDIA: без него этот wheel не работает даже на CPU.</translation>
    </message>
    <message id="failure.numpy-abi-mismatch">
        <source>The environment’s NumPy does not match the one that the wheel was built with.</source>
        <translation>NumPy в окружении не соответствует тому, с которым собран wheel.</translation>
    </message>
    <message id="remedy.numpy-abi-mismatch">
        <source>Install a NumPy of the build’s generation; numpy&lt;2 for releases up to 2.17.</source>
        <translation>Установите NumPy того же поколения, что и при сборке; для выпусков по 2.17 — numpy&lt;2.</translation>
    </message>
    <message id="failure.protobuf-too-new">
        <source>The environment’s protobuf is too new for this release.</source>
        <translation>protobuf в окружении слишком нов для этого выпуска.</translation>
    </message>
    <message id="remedy.protobuf-too-new">
        <source>Install protobuf 3.20.</source>
        <translation>Установите protobuf 3.20.</translation>
    </message>
    <message id="failure.libdevice-not-found">
        <source>XLA cannot find the toolkit’s libdevice.</source>
        <translation>XLA не находит libdevice из комплекта CUDA.</translation>
    </message>
    <message id="remedy.libdevice-not-found">
        <source>Set XLA_FLAGS=--xla_gpu_cuda_data_dir to a folder that holds nvvm/libdevice.</source>
        <translation>Укажите в XLA_FLAGS=--xla_gpu_cuda_data_dir папку, где есть nvvm/libdevice.</translation>
    </message>
    <message id="failure.import-from-source-tree">
        <source>Python was started inside TensorFlow’s source, so it imports that folder instead of the wheel.</source>
        <translation>Python запущен в исходниках TensorFlow и импортирует эту папку вместо wheel.</translation>
    </message>
    <message id="remedy.import-from-source-tree">
        <source>Start Python from another folder.</source>
        <translation>Запустите Python из другой папки.</translation>
    </message>
    <message id="profile.upstream">
        <source>TensorFlow %1</source>
        <translation>TensorFlow %1</translation>
    </message>
    <message id="profile.rehearsal">
        <source>The rehearsal</source>
        <translation>Репетиция</translation>
    </message>
    <message id="cannot-adapt-container">
        <source>The container at byte %1 of %2 cannot be adapted: %3.</source>
        <translation>Контейнер по смещению %1 в %2 нельзя адаптировать: %3.</translation>
    </message>
    <message id="containers-not-adapted">
        <source>%1 of %2 containers have no PTX, and could not be adapted. Their operations will fail on the GPU.</source>
        <translation>Контейнеров без PTX: %1 из %2; адаптировать их не удалось. Их операции на GPU завершатся ошибкой.</translation>
    </message>
    <message id="nccl-not-adapted">
        <source>Its NCCL has no PTX, and could not be adapted for compute capability %1. One GPU does not need it. On several, give MirroredStrategy another cross_device_ops, such as ReductionToOneDevice.</source>
        <translation>В его NCCL нет PTX, поэтому он не адаптирован для архитектуры %1. Для одного GPU он не нужен. Для нескольких передайте MirroredStrategy другой cross_device_ops, например ReductionToOneDevice.</translation>
    </message>
    <message id="code-dropped">
        <source>The machine code for compute capability %1 was dropped to make room.</source>
        <translation>Машинный код для архитектуры %1 удалён, чтобы освободить место.</translation>
    </message>
    <message id="no-ptx-in-wheel">
        <source>The wheel holds no PTX to make machine code from.</source>
        <translation>В wheel нет PTX, из которого можно создать машинный код.</translation>
    </message>
    <message id="get-nvidias-tool">
        <source>Get NVIDIA’s %1</source>
        <translation>Получить %1 от NVIDIA</translation>
    </message>
    <message id="adapt">
        <source>Make machine code from the wheel’s PTX</source>
        <translation>Создать машинный код из PTX в wheel</translation>
    </message>
    <message id="no-gpu-to-adapt-for">
        <source>No GPU is known to adapt for. Name its compute capability, or a machine that has one.</source>
        <translation>Неизвестно, для какого GPU адаптировать. Укажите его архитектуру или машину, где он есть.</translation>
    </message>
    <message id="no-gpu-code-in-wheel">
        <source>The wheel holds no code for GPUs.</source>
        <translation>В wheel нет кода для GPU.</translation>
    </message>
    <message id="needs-no-adapting">
        <source>The wheel has machine code for compute capability %1 already.</source>
        <translation>В wheel уже есть машинный код для архитектуры %1.</translation>
    </message>
    <message id="gpu-older-than-ptx">
        <source>The wheel’s PTX is for compute capability %1, and cannot be lowered to %2.</source>
        <translation>PTX в wheel предназначен для архитектуры %1, и понизить его до %2 нельзя.</translation>
    </message>
    <message id="ptxas-lacks-gpu">
        <source>The ptxas of CUDA %1 does not know compute capability %2.</source>
        <translation>ptxas из CUDA %1 не знает архитектуру %2.</translation>
    </message>
    <message id="ptxas-refused">
        <source>ptxas refused its PTX (%1): %2</source>
        <translation>ptxas отверг его PTX (%1): %2</translation>
    </message>
    <message id="nvfatbin-failed">
        <source>NVIDIA’s %1 failed with code %2</source>
        <translation>функция NVIDIA %1 завершилась с кодом %2</translation>
    </message>
    <message id="fatbin-damaged">
        <source>it is damaged, or of an unknown kind</source>
        <translation>он повреждён или неизвестного вида</translation>
    </message>
    <message id="ptx-too-new">
        <source>its PTX is for compute capability %1, and cannot be lowered to %2</source>
        <translation>его PTX предназначен для архитектуры %1, и понизить его до %2 нельзя</translation>
    </message>
    <message id="no-room-in-fatbin">
        <source>the new code needs %1 bytes, and there is room for %2. Adapt for fewer GPUs, or build from source</source>
        <translation>новому коду нужно байтов: %1, а места есть на %2. Адаптируйте для меньшего числа GPU или соберите из исходников</translation>
    </message>
    <message id="driver-needed">
        <source>CUDA %1 on these GPUs needs driver %2 or later, and the machine has driver %3.</source>
        <translation>Для CUDA %1 на этих GPU нужен драйвер %2 или новее, а на машине драйвер %3.</translation>
    </message>
    <message id="cuda-fails-on-gpu">
        <source>The libraries of CUDA %1 fail on compute capability %2, whatever code TensorFlow has.</source>
        <translation>Библиотеки CUDA %1 не работают на архитектуре %2, какой бы код ни был в TensorFlow.</translation>
    </message>
    <message id="cuda-older-than-gpu">
        <source>The libraries of CUDA %1 have no machine code for compute capability %2, so the driver compiles theirs at first use. That takes many minutes, and NVIDIA does not support it.</source>
        <translation>В библиотеках CUDA %1 нет машинного кода для архитектуры %2, поэтому драйвер компилирует их при первом использовании. Это занимает много минут, и NVIDIA этого не поддерживает.</translation>
    </message>
    <message id="no-official-wheel">
        <source>No official wheel of TensorFlow %1 for GPUs is known.</source>
        <translation>Официальный wheel TensorFlow %1 для GPU неизвестен.</translation>
    </message>
    <message id="no-wheel-for-python">
        <source>TensorFlow %1 has wheels for Python %2, but not for %3.</source>
        <translation>У TensorFlow %1 есть wheel для Python %2, но не для %3.</translation>
    </message>
    <message id="ask-index">
        <source>Ask the package index for releases</source>
        <translation>Запросить выпуски у индекса пакетов</translation>
    </message>
    <message id="fetch-official">
        <source>Fetch the official wheel</source>
        <translation>Загрузить официальный wheel</translation>
    </message>
    <message id="needs-source-build">
        <source>Only a build from source can follow “%1”.</source>
        <translation>«%1» действует только при сборке из исходников.</translation>
    </message>
    <message id="build-from-source">
        <source>Build from source.</source>
        <translation>Соберите из исходников.</translation>
    </message>
</context>
</TS>
