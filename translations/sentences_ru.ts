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
        <source>Let TF Builder adapt the wheel for this GPU, which takes minutes, or build it again with the GPU’s compute capability.</source>
        <oldsource>Build again with this GPU’s compute capability.</oldsource>
        <translation>Адаптируйте wheel для этого GPU в TF Builder (это займёт минуты) или пересоберите его под архитектуру GPU.</translation>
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
    <message id="unknown-next-step">
        <source>Read the lines just before this one, and search TensorFlow’s issues for its words. “diagnose --report” makes a report to post there.</source>
        <translation>Прочтите строки прямо перед этой и поищите её слова в issues TensorFlow. «diagnose --report» составит отчёт для публикации там.</translation>
    </message>
    <message id="mend-would-help">
        <source>Build it with TF Builder, which mends this. %1</source>
        <translation>Соберите в TF Builder: он это исправляет. %1</translation>
    </message>
    <message id="mend-matches-nothing">
        <source>The mend %1 found nothing to change. If this source has its fault in another form, the build may fail.</source>
        <translation>Исправлению %1 нечего было менять. Если в этих исходниках та же ошибка в другом виде, сборка может не удаться.</translation>
    </message>
    <message id="ar-missing">
        <source>TensorFlow’s CUDA rules call /usr/bin/ar, which is not installed.</source>
        <translation>Правила CUDA в TensorFlow вызывают /usr/bin/ar, а он не установлен.</translation>
    </message>
    <message id="unpack-libraries">
        <source>Take the libraries out of the wheel</source>
        <translation>Извлечь библиотеки из wheel</translation>
    </message>
    <message id="compile-fragile-files">
        <source>Compile what is known to break</source>
        <translation>Скомпилировать то, что часто ломается</translation>
    </message>
    <message id="fetch-companion">
        <source>Fetch %1</source>
        <translation>Получить %1</translation>
    </message>
    <message id="copy-companion">
        <source>Put %1 beside the source</source>
        <translation>Положить %1 рядом с исходниками</translation>
    </message>
    <message id="confine-compiler">
        <source>Keep the compiler’s own folder out of the wheel</source>
        <translation>Не допустить папку компилятора в wheel</translation>
    </message>
    <message id="supply-program">
        <source>Supply %1</source>
        <translation>Предоставить %1</translation>
    </message>
    <message id="trust-certificates">
        <source>Give Bazel the system’s certificates</source>
        <translation>Передать Bazel сертификаты системы</translation>
    </message>
    <message id="try-tools">
        <source>Try the programs that are needed late</source>
        <translation>Проверить программы, нужные в конце</translation>
    </message>
    <message id="failure.tensorrt-too-new">
        <source>This TensorRT is too new. Version 10 has dropped headers and functions that TensorFlow uses.</source>
        <translation>Этот TensorRT слишком новый. В версии 10 нет заголовков и функций, которые использует TensorFlow.</translation>
    </message>
    <message id="remedy.tensorrt-too-new">
        <source>Use TensorRT 8.6, or build without it.</source>
        <translation>Возьмите TensorRT 8.6 или соберите без него.</translation>
    </message>
    <message id="failure.gpu-newer-than-wheel">
        <source>This GPU is newer than the CUDA that the wheel was built with, or than the ptxas that it found.</source>
        <translation>Этот GPU новее, чем CUDA, с которой собран wheel, или чем найденный ptxas.</translation>
    </message>
    <message id="remedy.gpu-newer-than-wheel">
        <source>Take a release and not a nightly, and let TF Builder adapt it for this GPU. A build of your own needs a CUDA that knows the GPU: 12.8 for an RTX 50.</source>
        <translation>Возьмите выпуск, а не ночную сборку, и адаптируйте его для этого GPU в TF Builder. Для своей сборки нужна CUDA, знающая этот GPU: для RTX 50 — 12.8.</translation>
    </message>
    <message id="failure.clang-cuda-libstdcxx">
        <source>This Clang, as the GPU compiler, clashes with the C++ library of GCC 12 and later.</source>
        <translation>Этот Clang в роли компилятора для GPU конфликтует с библиотекой C++ из GCC 12 и новее.</translation>
    </message>
    <message id="remedy.clang-cuda-libstdcxx">
        <source>Compile the GPU code with nvcc, or take Clang 17 or later with an older C++ library, as TF Builder does.</source>
        <translation>Компилируйте код для GPU через nvcc или возьмите Clang 17 и новее с более старой библиотекой C++, как делает TF Builder.</translation>
    </message>
    <message id="failure.enumeration-unknown">
        <source>A library is newer than this release, and has values that its code does not know.</source>
        <translation>Библиотека новее этого выпуска, и в ней есть значения, которых его код не знает.</translation>
    </message>
    <message id="remedy.enumeration-unknown">
        <source>Use the version of that library that the release was tested with; for a value that starts with CUDNN, that is cuDNN.</source>
        <translation>Возьмите ту версию библиотеки, с которой выпуск проверяли; если значение начинается с CUDNN, это cuDNN.</translation>
    </message>
    <message id="failure.gpu-compilers-mixed">
        <source>Options that are meant for one GPU compiler have reached another.</source>
        <translation>Параметры одного компилятора для GPU попали к другому.</translation>
    </message>
    <message id="remedy.gpu-compilers-mixed">
        <source>Choose one: Clang with --config=cuda_clang, or nvcc with --config=cuda_nvcc. Then run configure again with the same answer.</source>
        <translation>Выберите одно: Clang с --config=cuda_clang или nvcc с --config=cuda_nvcc. Затем снова запустите configure с тем же ответом.</translation>
    </message>
    <message id="failure.build-tool-cannot-start">
        <source>A tool that the build made or calls cannot start, because it does not find the libraries that it was linked with.</source>
        <translation>Инструмент, который сборка создала или вызывает, не запускается: он не находит библиотек, с которыми скомпонован.</translation>
    </message>
    <message id="remedy.build-tool-cannot-start">
        <source>If the compiler is not the system’s, give the tools its libraries, with --host_linkopt=-Wl,-rpath,FOLDER. Or let TF Builder choose the compiler.</source>
        <translation>Если компилятор не системный, укажите инструментам его библиотеки через --host_linkopt=-Wl,-rpath,FOLDER. Или доверьте выбор компилятора TF Builder.</translation>
    </message>
    <message id="failure.keras-mismatch">
        <source>The code was written for another Keras. From TensorFlow 2.16, “keras” is Keras 3.</source>
        <translation>Код написан для другой Keras. Начиная с TensorFlow 2.16 «keras» — это Keras 3.</translation>
    </message>
    <message id="remedy.keras-mismatch">
        <source>Install tf-keras in TensorFlow’s version and set TF_USE_LEGACY_KERAS=1, or use TensorFlow 2.15 or older. tensorflow-addons has ended, and needs that.</source>
        <translation>Установите tf-keras той же версии, что TensorFlow, и задайте TF_USE_LEGACY_KERAS=1 либо возьмите TensorFlow 2.15 или старее. Закрытому tensorflow-addons нужно последнее.</translation>
    </message>
    <message id="failure.tensorflow-api-gone">
        <source>The code uses a part of TensorFlow that this release has moved or dropped.</source>
        <translation>Код использует часть TensorFlow, которую в этом выпуске перенесли или убрали.</translation>
    </message>
    <message id="remedy.tensorflow-api-gone">
        <source>Use the release that the code was written for. For TensorFlow 1 code, tensorflow.compat.v1 often does; contrib needs 1.15, and estimator 2.15.</source>
        <translation>Возьмите выпуск, для которого написан код. Для кода TensorFlow 1 часто хватает tensorflow.compat.v1; для contrib нужен 1.15, для estimator — 2.15.</translation>
    </message>
    <message id="failure.dependency-missing">
        <source>The environment lacks a module that is needed.</source>
        <translation>В окружении нет нужного модуля.</translation>
    </message>
    <message id="remedy.dependency-missing">
        <source>Install the package that has it. If TensorFlow itself needs it, install the wheel again, with its dependencies.</source>
        <translation>Установите пакет, в котором он есть. Если он нужен самому TensorFlow, переустановите wheel с зависимостями.</translation>
    </message>
    <message id="failure.gpu-not-nvidia">
        <source>This GPU is not among those that the wheel was built for.</source>
        <translation>Этого GPU нет среди тех, для которых собран wheel.</translation>
    </message>
    <message id="remedy.gpu-not-nvidia">
        <source>For an AMD GPU, take a tensorflow-rocm that lists it. TF Builder knows only NVIDIA’s GPUs.</source>
        <translation>Для GPU AMD возьмите tensorflow-rocm, в котором он указан. TF Builder знает только GPU NVIDIA.</translation>
    </message>
    <message id="failure.executable-stack">
        <source>A library asks for an executable stack, which glibc 2.41 and later refuse.</source>
        <translation>Библиотека требует исполняемый стек, а glibc 2.41 и новее его запрещает.</translation>
    </message>
    <message id="remedy.executable-stack">
        <source>Take a newer release, or clear the request with “patchelf --clear-execstack” on that library.</source>
        <translation>Возьмите выпуск новее или снимите требование командой «patchelf --clear-execstack» для этой библиотеки.</translation>
    </message>
    <message id="failure.ptxas-missing">
        <source>XLA cannot find ptxas or nvlink, which it needs at run time.</source>
        <translation>XLA не находит ptxas или nvlink, которые нужны ему при работе.</translation>
    </message>
    <message id="remedy.ptxas-missing">
        <source>Install the wheel with TF Builder, or install nvidia-cuda-nvcc-cu12 and put its bin folder on PATH.</source>
        <translation>Установите wheel через TF Builder или поставьте nvidia-cuda-nvcc-cu12 и добавьте его папку bin в PATH.</translation>
    </message>
    <message id="failure.gpu-memory-full">
        <source>The GPU’s memory is full.</source>
        <translation>Память GPU заполнена.</translation>
    </message>
    <message id="remedy.gpu-memory-full">
        <source>Use smaller batches, end other programs that use the GPU, or set TF_FORCE_GPU_ALLOW_GROWTH=true.</source>
        <translation>Уменьшите пакеты данных, завершите другие программы на GPU или задайте TF_FORCE_GPU_ALLOW_GROWTH=true.</translation>
    </message>
    <message id="failure.cudnn-cannot-start">
        <source>cuDNN or cuBLAS could not start. Most often the one that was found is of another version, or the GPU’s memory is taken.</source>
        <translation>cuDNN или cuBLAS не запустилась. Чаще всего найдена другая её версия или память GPU занята.</translation>
    </message>
    <message id="remedy.cudnn-cannot-start">
        <source>Install the wheel with TF Builder, which adds libraries that suit it, and keep other CUDA folders out of LD_LIBRARY_PATH. End other programs on the GPU.</source>
        <translation>Установите wheel через TF Builder, который добавит подходящие библиотеки, и уберите другие папки CUDA из LD_LIBRARY_PATH. Завершите другие программы на GPU.</translation>
    </message>
    <message id="failure.gpu-not-visible">
        <source>CUDA finds no GPU: the driver is missing or does not answer, or this process may not see the GPU.</source>
        <translation>CUDA не находит GPU: драйвера нет, он не отвечает или этому процессу GPU не виден.</translation>
    </message>
    <message id="remedy.gpu-not-visible">
        <source>Try nvidia-smi in the same place. In a container, pass --gpus; in WSL, install the driver on Windows only. Check CUDA_VISIBLE_DEVICES.</source>
        <translation>Запустите там же nvidia-smi. В контейнере передайте --gpus; в WSL ставьте драйвер только в Windows. Проверьте CUDA_VISIBLE_DEVICES.</translation>
    </message>
    <message id="failure.harmless-messages">
        <source>These lines look like errors, but healthy runs print them too.</source>
        <translation>Эти строки похожи на ошибки, но выводятся и при исправной работе.</translation>
    </message>
    <message id="remedy.harmless-messages">
        <source>Nothing needs doing. If no GPU is listed, look for another message.</source>
        <translation>Делать ничего не нужно. Если GPU не указан, ищите другое сообщение.</translation>
    </message>
    <message id="failure.protobuf-mismatch">
        <source>The environment’s protobuf does not fit the code that was generated for it.</source>
        <translation>protobuf в окружении не подходит к коду, который для него сгенерирован.</translation>
    </message>
    <message id="remedy.protobuf-mismatch">
        <source>Let the installer choose protobuf for all packages together, or install TensorFlow into a new environment.</source>
        <translation>Пусть установщик выберет protobuf сразу для всех пакетов, или установите TensorFlow в новое окружение.</translation>
    </message>
    <message id="failure.cuda-libraries-mixed">
        <source>NVIDIA’s libraries in this environment are of versions that do not go together.</source>
        <translation>Версии библиотек NVIDIA в этом окружении несовместимы между собой.</translation>
    </message>
    <message id="remedy.cuda-libraries-mixed">
        <source>Keep other CUDA folders out of LD_LIBRARY_PATH. If PyTorch or JAX shares the environment, install with TF Builder, which respects the pins of all.</source>
        <translation>Уберите другие папки CUDA из LD_LIBRARY_PATH. Если в окружении есть PyTorch или JAX, устанавливайте через TF Builder: он соблюдает требования всех.</translation>
    </message>
    <message id="failure.symbol-undefined-at-import">
        <source>A library was built for another TensorFlow, or with another compiler, than the one that it is loaded into.</source>
        <translation>Библиотека собрана для другого TensorFlow или другим компилятором, чем тот, в который она загружается.</translation>
    </message>
    <message id="remedy.symbol-undefined-at-import">
        <source>If it is an add-on, such as tensorflow-text, tensorflow-io or an operation of your own, install or build it for exactly this release. Otherwise install the wheel into a new environment.</source>
        <translation>Если это дополнение (tensorflow-text, tensorflow-io или ваша операция), установите или соберите его точно для этого выпуска. Иначе установите wheel в новое окружение.</translation>
    </message>
    <message id="failure.library-missing-at-import">
        <source>A shared library that is needed cannot be found.</source>
        <translation>Не найдена нужная разделяемая библиотека.</translation>
    </message>
    <message id="remedy.library-missing-at-import">
        <source>Install the package that holds the library which this line names, or install the wheel again.</source>
        <translation>Установите пакет с библиотекой, названной в этой строке, или переустановите wheel.</translation>
    </message>
    <message id="failure.tensorflow-not-installed">
        <source>This Python has no TensorFlow.</source>
        <translation>В этом Python нет TensorFlow.</translation>
    </message>
    <message id="remedy.tensorflow-not-installed">
        <source>Activate the environment into which it was installed. In a notebook, choose that environment’s kernel.</source>
        <translation>Активируйте окружение, куда он установлен. В блокноте выберите ядро этого окружения.</translation>
    </message>
    <message id="failure.dependency-mismatch">
        <source>Two packages of the environment are of versions that do not go together.</source>
        <translation>Версии двух пакетов в окружении несовместимы.</translation>
    </message>
    <message id="remedy.dependency-mismatch">
        <source>“pip check” may name them. A new environment, with everything installed in one go, avoids it.</source>
        <translation>Их может назвать «pip check». Помогает новое окружение, куда всё ставится за один раз.</translation>
    </message>
    <message id="failure.program-crashed">
        <source>The program crashed inside native code.</source>
        <translation>Программа аварийно завершилась в машинном коде.</translation>
    </message>
    <message id="remedy.program-crashed">
        <source>Try “import tensorflow” alone, and then first among your imports: two packages may bring the same library in different versions.</source>
        <translation>Попробуйте один «import tensorflow», а затем поставьте его первым: два пакета могут нести разные версии одной библиотеки.</translation>
    </message>
    <message id="failure.tensorflow-gpu-withdrawn">
        <source>The package tensorflow-gpu is withdrawn, and fails on purpose.</source>
        <translation>Пакет tensorflow-gpu отозван и намеренно не устанавливается.</translation>
    </message>
    <message id="remedy.tensorflow-gpu-withdrawn">
        <source>Install tensorflow, which has the GPU code.</source>
        <translation>Установите tensorflow: код для GPU есть в нём.</translation>
    </message>
    <message id="failure.no-wheel-for-python">
        <source>The index has no wheel of that release for this Python and platform.</source>
        <translation>В индексе нет wheel этого выпуска для этих Python и платформы.</translation>
    </message>
    <message id="remedy.no-wheel-for-python">
        <source>Use a Python that the release supports, or a newer release. “tfbuilder-cli get” chooses both.</source>
        <translation>Возьмите Python, который выпуск поддерживает, или выпуск новее. «tfbuilder-cli get» выберет и то и другое.</translation>
    </message>
    <message id="failure.dependency-unavailable">
        <source>A package that is needed has no wheel for this Python, or is not on this index.</source>
        <translation>У нужного пакета нет wheel для этого Python, или его нет в этом индексе.</translation>
    </message>
    <message id="remedy.dependency-unavailable">
        <source>Take the release’s last patch, or an older Python. NVIDIA’s tensorrt packages are only on NVIDIA’s own index.</source>
        <translation>Возьмите последний патч выпуска или Python старее. Пакеты tensorrt есть только в индексе NVIDIA.</translation>
    </message>
    <message id="failure.dependencies-conflict">
        <source>The packages ask for versions that exclude each other.</source>
        <translation>Пакеты требуют взаимоисключающих версий.</translation>
    </message>
    <message id="remedy.dependencies-conflict">
        <source>Use a new environment, or upgrade together the packages that the message names.</source>
        <translation>Возьмите новое окружение или обновите вместе пакеты, названные в сообщении.</translation>
    </message>
    <message id="failure.dependency-does-not-build">
        <source>A package has no wheel for this Python, and compiling it failed.</source>
        <translation>У пакета нет wheel для этого Python, а скомпилировать его не удалось.</translation>
    </message>
    <message id="remedy.dependency-does-not-build">
        <source>Use a Python that the release was made for, so that ready wheels exist.</source>
        <translation>Возьмите Python, на который рассчитан выпуск: для него есть готовые wheel.</translation>
    </message>
    <message id="failure.bazel-option-unknown">
        <source>Bazel does not know an option or configuration that it was given.</source>
        <translation>Bazel не знает переданного ему параметра или конфигурации.</translation>
    </message>
    <message id="remedy.bazel-option-unknown">
        <source>Use the Bazel that .bazelversion names, and the options of this release’s own guide. Run configure again.</source>
        <translation>Возьмите Bazel из .bazelversion и параметры из руководства этого выпуска. Снова запустите configure.</translation>
    </message>
    <message id="failure.bazel-toolchain-missing">
        <source>Bazel has no C++ or Python toolchain for this platform and configuration.</source>
        <translation>У Bazel нет набора инструментов C++ или Python для этих платформы и конфигурации.</translation>
    </message>
    <message id="remedy.bazel-toolchain-missing">
        <source>Run configure again with a compiler that exists. From 2.20, your own compiler needs --config=clang_local, and with CUDA also its crosstool.</source>
        <translation>Снова запустите configure с существующим компилятором. С 2.20 своему компилятору нужен --config=clang_local, а с CUDA ещё и её crosstool.</translation>
    </message>
    <message id="failure.patch-does-not-apply">
        <source>A patch does not apply to the files that it is meant for.</source>
        <translation>Патч не накладывается на файлы, для которых предназначен.</translation>
    </message>
    <message id="remedy.patch-does-not-apply">
        <source>If it is yours, renew it for this source. Otherwise check out the source with Unix line ends, and run “bazel clean --expunge”.</source>
        <translation>Если он ваш, обновите его под эти исходники. Иначе получите исходники с концами строк Unix и выполните «bazel clean --expunge».</translation>
    </message>
    <message id="failure.locked-packages-unavailable">
        <source>Bazel could not install one of the release’s locked Python packages.</source>
        <translation>Bazel не смог установить один из закреплённых пакетов Python этого выпуска.</translation>
    </message>
    <message id="remedy.locked-packages-unavailable">
        <source>Use a Python that the release has a lock file for, and see that pip can reach its index.</source>
        <translation>Возьмите Python, для которого у выпуска есть lock-файл, и проверьте, что pip видит свой индекс.</translation>
    </message>
    <message id="failure.bazel-target-missing">
        <source>A Bazel file names a target that does not exist in this source and configuration.</source>
        <translation>Файл Bazel называет цель, которой нет в этих исходниках и конфигурации.</translation>
    </message>
    <message id="remedy.bazel-target-missing">
        <source>Run configure again, and build only targets that this release’s guide names. If the target is in a local_config repository, that part (CUDA, NCCL or TensorRT) is switched off, or set up in another way than the build expects.</source>
        <translation>Снова запустите configure и собирайте только цели из руководства этого выпуска. Если цель в репозитории local_config, то эта часть (CUDA, NCCL или TensorRT) выключена или настроена не так, как ждёт сборка.</translation>
    </message>
    <message id="failure.bazel-cannot-load-rules">
        <source>Bazel cannot load the release’s rules. Most often it is not the Bazel that they were written for, or an earlier configure left something behind.</source>
        <translation>Bazel не может загрузить правила выпуска. Чаще всего они написаны для другого Bazel или что-то осталось от прежнего configure.</translation>
    </message>
    <message id="remedy.bazel-cannot-load-rules">
        <source>Use the Bazel that .bazelversion names, run “bazel clean --expunge”, and configure again.</source>
        <translation>Возьмите Bazel из .bazelversion, выполните «bazel clean --expunge» и снова запустите configure.</translation>
    </message>
    <message id="failure.linker-missing">
        <source>The compiler cannot find the linker that the build asks for.</source>
        <translation>Компилятор не находит компоновщика, который нужен сборке.</translation>
    </message>
    <message id="remedy.linker-missing">
        <source>Install lld beside Clang, or let TF Builder choose the compiler.</source>
        <translation>Установите lld рядом с Clang или доверьте выбор компилятора TF Builder.</translation>
    </message>
    <message id="failure.toolchains-mixed">
        <source>Parts of two toolchains have met, such as conda’s and the system’s.</source>
        <translation>Смешались части двух наборов инструментов, например из conda и системного.</translation>
    </message>
    <message id="remedy.toolchains-mixed">
        <source>Build outside conda’s environment, or take the compiler, the linker and Python all from the same place.</source>
        <translation>Собирайте вне окружения conda или берите компилятор, компоновщик и Python из одного места.</translation>
    </message>
    <message id="failure.library-too-large">
        <source>The library has grown beyond what the linker can address.</source>
        <translation>Библиотека выросла сверх того, что может адресовать компоновщик.</translation>
    </message>
    <message id="remedy.library-too-large">
        <source>Build for fewer compute capabilities, and without debug information.</source>
        <translation>Собирайте для меньшего числа архитектур и без отладочной информации.</translation>
    </message>
    <message id="failure.symbol-undefined-at-link">
        <source>The linker does not find a symbol: a target lacks a dependency in this configuration, or its parts were compiled in different ways.</source>
        <translation>Компоновщик не находит символ: в этой конфигурации цели не хватает зависимости или её части скомпилированы по-разному.</translation>
    </message>
    <message id="remedy.symbol-undefined-at-link">
        <source>Build only the wheel or a library, with the release’s usual options. If the symbol has cxx11 or absl in it, compile all parts with one compiler and C++ ABI.</source>
        <translation>Собирайте только wheel или библиотеку с обычными параметрами выпуска. Если в символе есть cxx11 или absl, компилируйте всё одним компилятором и с одним ABI C++.</translation>
    </message>
    <message id="failure.add-on-header-missing">
        <source>A header of one of NVIDIA’s add-ons is missing.</source>
        <translation>Нет заголовка одного из дополнений NVIDIA.</translation>
    </message>
    <message id="remedy.add-on-header-missing">
        <source>Install that add-on’s development package, in the version that the release was tested with, or build without it.</source>
        <translation>Установите пакет разработки этого дополнения той версии, с которой выпуск проверяли, или соберите без него.</translation>
    </message>
    <message id="failure.header-missing">
        <source>A header is not where the compiler looks.</source>
        <translation>Заголовка нет там, где его ищет компилятор.</translation>
    </message>
    <message id="remedy.header-missing">
        <source>In a program of your own, use the whole include folder of the wheel or of TF Builder’s archive, which has Eigen, Abseil and protobuf. In TensorFlow’s own build, install the package that has it, and run “bazel clean --expunge”.</source>
        <translation>В своей программе используйте всю папку include из wheel или архива TF Builder: там есть Eigen, Abseil и protobuf. При сборке самого TensorFlow установите пакет с этим заголовком и выполните «bazel clean --expunge».</translation>
    </message>
    <message id="failure.cxx-too-new">
        <source>The compiler, or its C++ library, is too old for the C++ that this code is written in.</source>
        <translation>Компилятор или его библиотека C++ слишком стары для C++, на котором написан этот код.</translation>
    </message>
    <message id="remedy.cxx-too-new">
        <source>Use a compiler that the release was tested with. Clang also needs a recent libstdc++, and a program of your own needs -std=c++17.</source>
        <translation>Возьмите компилятор, с которым выпуск проверяли. Clang нужна ещё свежая libstdc++, а вашей программе — -std=c++17.</translation>
    </message>
    <message id="failure.gpu-compiler-rejects-header">
        <source>The GPU compiler fails inside a library’s header. That points to a CUDA or host compiler that the release was not made for.</source>
        <translation>Компилятор для GPU даёт сбой в заголовке библиотеки. Это указывает на CUDA или основной компилятор, на которые выпуск не рассчитан.</translation>
    </message>
    <message id="remedy.gpu-compiler-rejects-header">
        <source>Use the CUDA and the compilers that made the official wheel, which TF Builder chooses by itself.</source>
        <translation>Возьмите CUDA и компиляторы, которыми собран официальный wheel; TF Builder выбирает их сам.</translation>
    </message>
    <message id="failure.compiler-rejects-source">
        <source>The compiler refuses code that upstream’s compiler accepts.</source>
        <translation>Компилятор отвергает код, который принимает компилятор авторов.</translation>
    </message>
    <message id="remedy.compiler-rejects-source">
        <source>Use the compiler that made the official wheel, which TF Builder chooses by itself. If you have changed this file, look at the change first.</source>
        <translation>Возьмите компилятор, которым собран официальный wheel; TF Builder выбирает его сам. Если вы меняли этот файл, сначала проверьте изменение.</translation>
    </message>
    <message id="failure.build-program-missing">
        <source>The build calls a program that is not installed, or not on the PATH that Bazel gives it.</source>
        <translation>Сборка вызывает программу, которая не установлена или отсутствует в PATH, заданном Bazel.</translation>
    </message>
    <message id="remedy.build-program-missing">
        <source>Install the program that this line names.</source>
        <translation>Установите программу, названную в этой строке.</translation>
    </message>
    <message id="mend.cudnn-frontend">
        <source>Fetches cuDNN’s front end 0.7.3, which the fork expects beside its source.</source>
        <translation>Получает cuDNN frontend 0.7.3, который форк ждёт рядом с исходниками.</translation>
    </message>
    <message id="misfit.glibc-math-functions">
        <source>The cospi and sinpi of glibc 2.41 clash with the headers of CUDA 12 and older.</source>
        <translation>cospi и sinpi из glibc 2.41 конфликтуют с заголовками CUDA 12 и старее.</translation>
    </message>
    <message id="mend.rehearsal">
        <source>Changes a line of the rehearsal’s configure, to show that mending works.</source>
        <translation>Меняет строку в configure репетиции, чтобы показать, что исправления работают.</translation>
    </message>
    <message id="mend.no-fetch-in-configure">
        <source>Keeps configure from downloading TensorBoard’s archives, most of which are gone.</source>
        <translation>Не даёт configure загружать архивы TensorBoard, большинства которых уже нет.</translation>
    </message>
    <message id="mend.sources-by-commit">
        <source>Takes dependencies from git by their commits, since their archives have changed or are gone.</source>
        <translation>Берёт зависимости из git по коммитам, поскольку их архивы изменились или исчезли.</translation>
    </message>
    <message id="mend.eigen-of-0.11">
        <source>Takes Eigen from git, since its old home is gone.</source>
        <translation>Берёт Eigen из git, поскольку его прежнего сайта больше нет.</translation>
    </message>
    <message id="mend.eigen-of-0.12">
        <source>Takes Eigen from git, since its old home is gone.</source>
        <translation>Берёт Eigen из git, поскольку его прежнего сайта больше нет.</translation>
    </message>
    <message id="mend.dead-addresses">
        <source>Takes dependencies from Bazel’s mirror, since their own addresses are gone.</source>
        <translation>Берёт зависимости с зеркала Bazel, так как их собственных адресов уже нет.</translation>
    </message>
    <message id="mend.crosstool-python">
        <source>Names the Python of the compiler’s wrapper, since this Bazel links with an empty environment.</source>
        <translation>Указывает Python для обёртки компилятора, поскольку этот Bazel компонует с пустым окружением.</translation>
    </message>
    <message id="mend.no-bower">
        <source>Leaves out TensorBoard’s web components, of whose downloads some are gone. Its pages will not work.</source>
        <translation>Исключает веб-компоненты TensorBoard, часть которых уже не скачать. Его страницы работать не будут.</translation>
    </message>
    <message id="mend.platform-tag">
        <source>Tags the wheel for its Python and platform.</source>
        <translation>Помечает wheel его версией Python и платформой.</translation>
    </message>
    <message id="mend.moved-mirror">
        <source>Uses the present address of Bazel’s mirror.</source>
        <translation>Использует нынешний адрес зеркала Bazel.</translation>
    </message>
    <message id="mend.changed-archives">
        <source>Takes GitHub’s archives from the mirror, which still has the files that the checksums describe.</source>
        <translation>Берёт архивы GitHub с зеркала, где остались файлы с нужными контрольными суммами.</translation>
    </message>
    <message id="mend.further-mirrors">
        <source>Gives each archive further mirrors, which this Bazel cannot be told itself.</source>
        <translation>Добавляет каждому архиву зеркала, которые этому Bazel нельзя указать напрямую.</translation>
    </message>
    <message id="mend.version-tuple">
        <source>Replaces a tuple that nvcc cannot compile with GCC 6’s library.</source>
        <translation>Заменяет кортеж, который nvcc не может скомпилировать с библиотекой GCC 6.</translation>
    </message>
    <message id="mend.capability-3.0">
        <source>Lets TensorFlow use a GPU below compute capability 3.5.</source>
        <translation>Позволяет TensorFlow использовать GPU с архитектурой ниже 3.5.</translation>
    </message>
    <message id="mend.cudnn-enumerations">
        <source>Keeps values that a newer cuDNN has added from being errors.</source>
        <translation>Не даёт значениям, добавленным в новой cuDNN, стать ошибками.</translation>
    </message>
    <message id="mend.icu-checksum">
        <source>Updates the checksum of the ICU archive, which GitHub regenerated.</source>
        <translation>Обновляет контрольную сумму архива ICU, который GitHub пересоздал.</translation>
    </message>
    <message id="mend.bin2c-path">
        <source>Drops an option that CUDA 10.2’s fatbinary no longer has.</source>
        <translation>Убирает параметр, которого больше нет в fatbinary из CUDA 10.2.</translation>
    </message>
    <message id="mend.grpc-gettid">
        <source>Renames gRPC’s gettid(), which clashes with the one in glibc 2.30 and later.</source>
        <translation>Переименовывает gettid() в gRPC, которая конфликтует с glibc 2.30 и новее.</translation>
    </message>
    <message id="mend.zlib-address">
        <source>Takes zlib from the folder where its old releases are kept.</source>
        <translation>Берёт zlib из папки, где хранятся её старые выпуски.</translation>
    </message>
    <message id="mend.clang-offsetof">
        <source>Keeps a warning of newer Clang versions from stopping the bundled upb library.</source>
        <translation>Не даёт предупреждению новых версий Clang остановить сборку встроенной upb.</translation>
    </message>
    <message id="mend.clang-as-upstream">
        <source>Gives Clang the linker and the options of the official build.</source>
        <translation>Даёт Clang компоновщик и параметры официальной сборки.</translation>
    </message>
    <message id="mend.variadic-functions">
        <source>Lets Clang 16 read the C++ library of CUDA 12.</source>
        <translation>Позволяет Clang 16 читать библиотеку C++ из CUDA 12.</translation>
    </message>
    <message id="mend.clang-c23">
        <source>Keeps Clang 19’s new name for the same warning from stopping upb.</source>
        <translation>Не даёт тому же предупреждению под новым именем в Clang 19 остановить сборку upb.</translation>
    </message>
    <message id="mend.xnnpack-vnni">
        <source>Leaves out XNNPACK kernels that need GCC 13.</source>
        <translation>Исключает ядра XNNPACK, которым нужен GCC 13.</translation>
    </message>
    <message id="mend.xnnpack-fp16">
        <source>Leaves out XNNPACK kernels that need GCC 12.</source>
        <translation>Исключает ядра XNNPACK, которым нужен GCC 12.</translation>
    </message>
    <message id="mend.patchelf-path">
        <source>Lets the packaging action find patchelf outside /usr/bin.</source>
        <translation>Позволяет упаковке найти patchelf вне /usr/bin.</translation>
    </message>
    <message id="mend.gcc-2.19">
        <source>Mends an ambiguous constructor and an unused result that GCC refuses.</source>
        <translation>Исправляет неоднозначный конструктор и неиспользуемый результат, которые отвергает GCC.</translation>
    </message>
    <message id="mend.cub-overloads">
        <source>Turns specialisations into overloads, since CUDA 12.8 changed the templates of CUB.</source>
        <translation>Превращает специализации в перегрузки, так как в CUDA 12.8 изменились шаблоны CUB.</translation>
    </message>
    <message id="mend.lane-id">
        <source>Keeps a built-in function of Clang’s away from nvcc.</source>
        <translation>Скрывает встроенную функцию Clang от nvcc.</translation>
    </message>
    <message id="mend.shared-memory-alignment">
        <source>Gives kernels’ shared memory one alignment for all types, as Clang demands beside nvcc.</source>
        <translation>Задаёт разделяемой памяти ядер одно выравнивание для всех типов, как требует Clang рядом с nvcc.</translation>
    </message>
    <message id="misfit.no-toolkit-cub">
        <source>With CUDA 10, this release’s CUB names a repository that does not exist.</source>
        <translation>С CUDA 10 CUB этого выпуска ссылается на несуществующий репозиторий.</translation>
    </message>
    <message id="misfit.cuda-before-11.8">
        <source>With CUDA 11.6 and older, this release fails to compile or link.</source>
        <translation>С CUDA 11.6 и старее этот выпуск не компилируется или не компонуется.</translation>
    </message>
    <message id="misfit.cub-of-12.9">
        <source>This release’s GPU code does not compile with the CUB of CUDA 12.9 and later.</source>
        <translation>Код для GPU этого выпуска не компилируется с CUB из CUDA 12.9 и новее.</translation>
    </message>
    <message id="misfit.cub-of-13">
        <source>This release uses parts of CUB that CUDA 13 has dropped.</source>
        <translation>Этот выпуск использует части CUB, убранные в CUDA 13.</translation>
    </message>
    <message id="misfit.clang-and-cuda-13">
        <source>Clang compiles GPU code with CUDA 13 only from version 22.</source>
        <translation>Clang компилирует код для GPU с CUDA 13 только начиная с версии 22.</translation>
    </message>
    <message id="misfit.old-nvcc-beside-clang">
        <source>This nvcc cannot read what Clang makes of this release’s Abseil.</source>
        <oldsource>The nvcc of CUDA 12.2 and older cannot read what Clang makes of Abseil.</oldsource>
        <translation>Этот nvcc не может прочитать Abseil этого выпуска после обработки Clang.</translation>
    </message>
    <message id="misfit.clang-unknown-to-rules">
        <source>This release’s CUDA rules know Clang only up to version 20.</source>
        <translation>Правила CUDA этого выпуска знают Clang только до версии 20.</translation>
    </message>
    <message id="profile.nvidia-1.15">
        <source>NVIDIA’s TensorFlow %1</source>
        <translation>TensorFlow %1 от NVIDIA</translation>
    </message>
    <message id="failure.ptxas-refused">
        <source>XLA refuses the version of ptxas that it found.</source>
        <translation>XLA отказывается работать с найденной версией ptxas.</translation>
    </message>
    <message id="remedy.ptxas-refused">
        <source>Install the wheel with TF Builder, which supplies one that suits it. Or put another CUDA’s ptxas first on the PATH.</source>
        <translation>Установите wheel через TF Builder: он добавит подходящий ptxas. Или поставьте ptxas из другой CUDA первым в PATH.</translation>
    </message>
    <message id="failure.no-algorithm-works">
        <source>None of the ways in which cuDNN or cuBLAS could do an operation works on this GPU, with this memory.</source>
        <translation>Ни один из способов, которыми cuDNN или cuBLAS могут выполнить операцию, не работает на этом GPU с этой памятью.</translation>
    </message>
    <message id="remedy.no-algorithm-works">
        <source>Try a smaller batch, then the cuDNN that TF Builder installs, then jit_compile=False.</source>
        <translation>Попробуйте уменьшить пакет, затем cuDNN, которую ставит TF Builder, затем jit_compile=False.</translation>
    </message>
    <message id="failure.numpy-alias-removed">
        <source>This code uses a name that NumPy 1.24 removed.</source>
        <translation>Этот код использует имя, удалённое в NumPy 1.24.</translation>
    </message>
    <message id="remedy.numpy-alias-removed">
        <source>Install a NumPy before 1.24.</source>
        <translation>Установите NumPy версии ниже 1.24.</translation>
    </message>
    <message id="failure.distutils-removed">
        <source>Python no longer has distutils, from 3.12 on.</source>
        <translation>Начиная с версии 3.12 в Python нет distutils.</translation>
    </message>
    <message id="remedy.distutils-removed">
        <source>Install setuptools, which supplies it.</source>
        <translation>Установите setuptools: он его предоставляет.</translation>
    </message>
    <message id="failure.bazel-outside-source">
        <source>Bazel was started outside the source.</source>
        <translation>Bazel запущен вне исходного кода.</translation>
    </message>
    <message id="remedy.bazel-outside-source">
        <source>Change to the folder that holds TensorFlow’s WORKSPACE file.</source>
        <translation>Перейдите в папку с файлом WORKSPACE из TensorFlow.</translation>
    </message>
    <message id="misfit.nvcc-12.2-and-old-abseil">
        <source>This nvcc cannot read what Clang makes of this release’s Abseil.</source>
        <translation>Этот nvcc не может прочитать Abseil этого выпуска после обработки Clang.</translation>
    </message>
    <message id="misfit.nvcc-12.2-and-new-abseil">
        <source>This nvcc cannot read what Clang makes of this release’s Abseil.</source>
        <translation>Этот nvcc не может прочитать Abseil этого выпуска после обработки Clang.</translation>
    </message>
</context>
</TS>
