<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>data</name>
    <message>
        <source>XLA compiler</source>
        <translation>Компилятор XLA</translation>
    </message>
    <message>
        <source>jemalloc</source>
        <translation>jemalloc</translation>
    </message>
    <message>
        <source>Google Cloud Storage</source>
        <translation>Google Cloud Storage</translation>
    </message>
    <message>
        <source>Hadoop file system</source>
        <translation>Файловая система Hadoop</translation>
    </message>
    <message>
        <source>Amazon S3</source>
        <translation>Amazon S3</translation>
    </message>
    <message>
        <source>Apache Kafka</source>
        <translation>Apache Kafka</translation>
    </message>
    <message>
        <source>Apache Ignite</source>
        <translation>Apache Ignite</translation>
    </message>
    <message>
        <source>InfiniBand verbs</source>
        <translation>InfiniBand verbs</translation>
    </message>
    <message>
        <source>GPUDirect RDMA</source>
        <translation>GPUDirect RDMA</translation>
    </message>
    <message>
        <source>One monolithic library</source>
        <translation>Одна монолитная библиотека</translation>
    </message>
    <message>
        <source>A tiny CUDA project that tries the tools. It is not TensorFlow.</source>
        <translation>Крошечный проект CUDA для пробы инструментов. Это не TensorFlow.</translation>
    </message>
    <message>
        <source>This is a rehearsal. It tries the tools, and is no evidence that TensorFlow builds.</source>
        <translation>Это репетиция. Она проверяет инструменты и не доказывает, что TensorFlow соберётся.</translation>
    </message>
    <message>
        <source>TensorFlow’s own wheels for ARM run on the CPU only; pip installs them. For the GPU there are NVIDIA’s containers and its wheels for Jetson.</source>
        <translation>Официальные wheel-файлы TensorFlow для ARM работают только на CPU; их устанавливает pip. Для GPU есть контейнеры NVIDIA и её wheel-файлы для Jetson.</translation>
    </message>
    <message>
        <source>NVIDIA keeps a fork of 1.15 for these GPUs, nvidia-tensorflow. It is on NVIDIA’s own package index, for Python 3.8, and in its containers. The preset nvidia-1.15 builds it.</source>
        <translation>Для этих GPU NVIDIA поддерживает форк 1.15, nvidia-tensorflow. Он есть в её собственном индексе пакетов (для Python 3.8) и в её контейнерах. Шаблон nvidia-1.15 собирает его.</translation>
    </message>
    <message>
        <source>NVIDIA’s fork of 1.15, which runs TensorFlow 1 code on an RTX 30 or 40.</source>
        <translation>Форк 1.15 от NVIDIA, который выполняет код TensorFlow 1 на RTX 30 и 40.</translation>
    </message>
</context>
<context>
    <name>tfb::Tr</name>
    <message>
        <source>The compute capability of the %1 is unknown.</source>
        <translation>Архитектура %1 неизвестна.</translation>
    </message>
    <message>
        <source>There is no NVIDIA GPU to build for, and the wheel runs on the CPU.</source>
        <translation>GPU NVIDIA здесь нет, а на процессоре wheel работает.</translation>
    </message>
    <message>
        <source>Nothing is known of the GPUs, and nothing else stands in its way.</source>
        <translation>О GPU ничего не известно, а других препятствий нет.</translation>
    </message>
    <message>
        <source>No official wheel of it for GPUs is known.</source>
        <translation>Его официальный wheel для GPU неизвестен.</translation>
    </message>
    <message>
        <source>The official TensorFlow %1 fits this machine, so there is no need to build.</source>
        <translation>Официальный TensorFlow %1 подходит этому компьютеру, собирать не нужно.</translation>
    </message>
    <message>
        <source>The official TensorFlow %1 does not fit this machine.</source>
        <translation>Официальный TensorFlow %1 не подходит этому компьютеру.</translation>
    </message>
    <message>
        <source>If an older release will do, the official %1 fits.</source>
        <translation>Если устроит выпуск постарше, подходит официальный %1.</translation>
    </message>
    <message>
        <source>%1, Python %2</source>
        <translation>%1, Python %2</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>неизвестно</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Теги</translation>
    </message>
    <message>
        <source>GPU code</source>
        <translation>Код для GPU</translation>
    </message>
    <message>
        <source>Needs glibc</source>
        <translation>Нужна glibc</translation>
    </message>
    <message>
        <source>Needs libstdc++</source>
        <translation>Нужна libstdc++</translation>
    </message>
    <message>
        <source>CPU instructions</source>
        <translation>Инструкции процессора</translation>
    </message>
    <message>
        <source>Needs libraries</source>
        <translation>Нужны библиотеки</translation>
    </message>
    <message>
        <source>Requires</source>
        <translation>Зависимости</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>It was not built here, so there is no record.</source>
        <translation>Он собран не здесь, поэтому записи нет.</translation>
    </message>
    <message>
        <source>Build %1, from this configuration:</source>
        <translation>Сборка %1, по этой конфигурации:</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>Не удаётся использовать %1: %2.</translation>
    </message>
    <message>
        <source>%1 answers: version %2, %3 cores, %4 MiB of memory.</source>
        <translation>%1 отвечает: версия %2, ядер: %3, памяти: %4 МиБ.</translation>
    </message>
    <message>
        <source>%1 answers, and lets us read.</source>
        <translation>%1 отвечает и разрешает чтение.</translation>
    </message>
    <message>
        <source>it wants a login, or another one</source>
        <translation>нужны учётные данные или другие учётные данные</translation>
    </message>
    <message>
        <source>it answers with status %1</source>
        <translation>ответ с кодом %1</translation>
    </message>
    <message>
        <source>%1 accepts connections. Bazel tries the login when a build starts.</source>
        <translation>%1 принимает соединения. Учётные данные Bazel проверит при запуске сборки.</translation>
    </message>
    <message>
        <source>This configuration names no other engine, remote cache or executor.</source>
        <translation>В этой конфигурации нет другого движка, удалённого кэша или исполнителя.</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Подходит</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>архитектура %1</translation>
    </message>
    <message>
        <source>%1 (runtime only)</source>
        <translation>%1 (только библиотеки)</translation>
    </message>
    <message>
        <source>%1 (lacks %2)</source>
        <translation>%1 (нет %2)</translation>
    </message>
    <message>
        <source>%1 (cannot compile C++)</source>
        <translation>%1 (не компилирует C++)</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Драйвер</translation>
    </message>
    <message>
        <source>CUDA</source>
        <translation>CUDA</translation>
    </message>
    <message>
        <source>cuDNN</source>
        <translation>cuDNN</translation>
    </message>
    <message>
        <source>TensorRT</source>
        <translation>TensorRT</translation>
    </message>
    <message>
        <source>NCCL</source>
        <translation>NCCL</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Процессор</translation>
    </message>
    <message numerus="yes">
        <source>%n core(s); %1</source>
        <translation>
            <numerusform>%n ядро; %1</numerusform>
            <numerusform>%n ядра; %1</numerusform>
            <numerusform>%n ядер; %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>Free disk</source>
        <translation>Свободно на диске</translation>
    </message>
    <message>
        <source>Docker</source>
        <translation>Docker</translation>
    </message>
    <message>
        <source>not usable</source>
        <translation>недоступен</translation>
    </message>
    <message>
        <source>glibc</source>
        <translation>glibc</translation>
    </message>
    <message>
        <source>Bazel</source>
        <translation>Bazel</translation>
    </message>
    <message>
        <source>Compilers</source>
        <translation>Компиляторы</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Cannot list the releases of %1 (%2): %3</source>
        <translation>Не удаётся получить список выпусков %1 (%2): %3</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Не удаётся записать %1: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Не удаётся прочитать %1: %2.</translation>
    </message>
    <message>
        <source>stopped on request</source>
        <translation>остановлено по запросу</translation>
    </message>
    <message>
        <source>Build %1: %2</source>
        <translation>Сборка %1: %2</translation>
    </message>
    <message>
        <source>Build %1 has started. Ctrl-C cancels it; closing this terminal does not.</source>
        <translation>Сборка %1 запущена. Ctrl-C отменит её, а закрытие терминала — нет.</translation>
    </message>
    <message>
        <source>No change to the configuration is known to help build %1.</source>
        <translation>Неизвестно, какое изменение конфигурации помогло бы сборке %1.</translation>
    </message>
    <message>
        <source>The build was not started. --force starts it all the same.</source>
        <translation>Сборка не запущена. С --force она запустится всё равно.</translation>
    </message>
    <message>
        <source>Start even if the checks find an error.</source>
        <translation>Запустить, даже если проверки нашли ошибку.</translation>
    </message>
    <message>
        <source>Build, and show the log.</source>
        <translation>Собрать, показывая журнал.</translation>
    </message>
    <message>
        <source>Only try the configuration’s tools on a tiny CUDA project.</source>
        <translation>Только опробовать инструменты конфигурации на крошечном проекте CUDA.</translation>
    </message>
    <message>
        <source>Queue a build for each of these versions, as in 3.10,3.11.</source>
        <translation>Поставить в очередь сборку для каждой из версий, например 3.10,3.11.</translation>
    </message>
    <message>
        <source>Stop a build, and wait until it has stopped.</source>
        <translation>Остановить сборку и дождаться остановки.</translation>
    </message>
    <message>
        <source>Start a new build that keeps what this one compiled.</source>
        <translation>Начать новую сборку, сохранив то, что скомпилировала эта.</translation>
    </message>
    <message>
        <source>First apply the remedy for its failure to the configuration.</source>
        <translation>Сначала применить к конфигурации исправление её ошибки.</translation>
    </message>
    <message>
        <source>Freeze a running build. It keeps its memory.</source>
        <translation>Приостановить сборку. Память останется занятой.</translation>
    </message>
    <message>
        <source>Let a paused build go on.</source>
        <translation>Продолжить приостановленную сборку.</translation>
    </message>
    <message>
        <source>Open a shell in a build’s source folder and environment.</source>
        <translation>Открыть оболочку в папке исходников и окружении сборки.</translation>
    </message>
    <message>
        <source>Print one JSON object; progress goes to standard error.</source>
        <translation>Вывести один объект JSON; ход работы идёт в поток ошибок.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Usage: tfbuilder-cli %1</source>
        <translation>Использование: tfbuilder-cli %1</translation>
    </message>
    <message>
        <source>Take the output of “detect --json” in place of this machine.</source>
        <translation>Взять вывод «detect --json» вместо этого компьютера.</translation>
    </message>
    <message>
        <source>Return at once; the build goes on in the background.</source>
        <translation>Сразу завершиться; сборка продолжится в фоне.</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Сохранено как «%1».</translation>
    </message>
    <message>
        <source>Use “config rename” to change the name.</source>
        <translation>Чтобы изменить имя, используйте «config rename».</translation>
    </message>
    <message>
        <source>List the saved configurations.</source>
        <translation>Показать сохранённые конфигурации.</translation>
    </message>
    <message>
        <source>List the configurations that come with TF Builder.</source>
        <translation>Показать конфигурации из поставки TF Builder.</translation>
    </message>
    <message>
        <source>Print a configuration.</source>
        <translation>Вывести конфигурацию.</translation>
    </message>
    <message>
        <source>Save a configuration for this machine’s GPUs.</source>
        <translation>Сохранить конфигурацию для GPU этого компьютера.</translation>
    </message>
    <message>
        <source>Take this release instead of the newest that fits.</source>
        <translation>Взять этот выпуск вместо новейшего подходящего.</translation>
    </message>
    <message>
        <source>Change one value; null makes it automatic.</source>
        <translation>Изменить одно значение; null делает его автоматическим.</translation>
    </message>
    <message>
        <source>Save a copy.</source>
        <translation>Сохранить копию.</translation>
    </message>
    <message>
        <source>Rename a configuration.</source>
        <translation>Переименовать конфигурацию.</translation>
    </message>
    <message>
        <source>Delete a configuration.</source>
        <translation>Удалить конфигурацию.</translation>
    </message>
    <message>
        <source>Save a configuration file, .tf_configure.bazelrc, script or Dockerfile.</source>
        <translation>Импортировать файл конфигурации, .tf_configure.bazelrc, сценарий или Dockerfile.</translation>
    </message>
    <message>
        <source>Write a configuration to a file.</source>
        <translation>Записать конфигурацию в файл.</translation>
    </message>
    <message>
        <source>The caches are in %1, and may take %2 GiB.</source>
        <translation>Кэши находятся в %1 и могут занимать %2 ГиБ.</translation>
    </message>
    <message>
        <source>Remove the workspaces, and show what is left.</source>
        <translation>Удалить рабочие папки и показать, что осталось.</translation>
    </message>
    <message>
        <source>Also caches, tools, sources, and our Docker volume and images.</source>
        <translation>А также кэши, инструменты, исходники, наш том и образы Docker.</translation>
    </message>
    <message>
        <source>Only show what takes the space.</source>
        <translation>Только показать, что занимает место.</translation>
    </message>
    <message>
        <source>Keep the caches below another folder, or in the usual place.</source>
        <translation>Хранить кэши в другой папке или на обычном месте.</translation>
    </message>
    <message>
        <source>Set how much workspaces and compiled files may take.</source>
        <translation>Задать, сколько могут занимать рабочие папки и скомпилированные файлы.</translation>
    </message>
    <message>
        <source>Builds TensorFlow for your own GPU.</source>
        <translation>Собирает TensorFlow для вашего GPU.</translation>
    </message>
    <message>
        <source>CONFIG is a saved name, preset:NAME or a file. WHEEL is a file or the start of a hash. ENV is a folder.</source>
        <translation>CONFIG — сохранённое имя, preset:NAME или файл. WHEEL — файл или начало хеша. ENV — папка.</translation>
    </message>
    <message>
        <source>Usage: tfbuilder-cli %1 [OPTION...]</source>
        <translation>Использование: tfbuilder-cli %1 [ПАРАМЕТР...]</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Пример:</translation>
    </message>
    <message>
        <source>There is no command “%1”. See tfbuilder-cli --help.</source>
        <translation>Команды «%1» нет. См. tfbuilder-cli --help.</translation>
    </message>
    <message>
        <source>overwritten by another install</source>
        <translation>перезаписан другой установкой</translation>
    </message>
    <message>
        <source>“%1” must be %2.</source>
        <translation>В «%1» ожидается %2.</translation>
    </message>
    <message>
        <source>a version such as &quot;%1&quot;</source>
        <translation>версия вида &quot;%1&quot;</translation>
    </message>
    <message>
        <source>The environment is as it was before the install.</source>
        <translation>Окружение снова такое, как до установки.</translation>
    </message>
    <message>
        <source>List the Python environments.</source>
        <translation>Показать окружения Python.</translation>
    </message>
    <message>
        <source>Remember an environment outside the usual places.</source>
        <translation>Запомнить окружение вне обычных мест.</translation>
    </message>
    <message>
        <source>Make a virtual environment, or a conda one.</source>
        <translation>Создать виртуальное окружение или окружение conda.</translation>
    </message>
    <message>
        <source>The version of Python.</source>
        <translation>Версия Python.</translation>
    </message>
    <message>
        <source>Make a conda environment.</source>
        <translation>Создать окружение conda.</translation>
    </message>
    <message>
        <source>Install nothing but the wheel.</source>
        <translation>Не устанавливать ничего, кроме wheel.</translation>
    </message>
    <message>
        <source>Leave out CUDA’s libraries; the machine’s own are used.</source>
        <translation>Не ставить библиотеки CUDA; использовать имеющиеся в системе.</translation>
    </message>
    <message>
        <source>Only show what would change.</source>
        <translation>Только показать, что изменится.</translation>
    </message>
    <message>
        <source>Take back the last install.</source>
        <translation>Отменить последнюю установку.</translation>
    </message>
    <message>
        <source>Try an environment’s TensorFlow on the GPU.</source>
        <translation>Опробовать TensorFlow окружения на GPU.</translation>
    </message>
    <message>
        <source>The place must be a number from 1.</source>
        <translation>Место должно быть числом от 1.</translation>
    </message>
    <message>
        <source>The settings are the same.</source>
        <translation>Настройки одинаковы.</translation>
    </message>
    <message>
        <source>List the builds, or show one with its progress.</source>
        <translation>Показать сборки или одну с ходом работы.</translation>
    </message>
    <message>
        <source>List the builds that wait, the next one first.</source>
        <translation>Показать ожидающие сборки, начиная со следующей.</translation>
    </message>
    <message>
        <source>Give a waiting build another place in the queue.</source>
        <translation>Переставить ожидающую сборку в очереди.</translation>
    </message>
    <message>
        <source>Show the settings in which two builds differ.</source>
        <translation>Показать, какими настройками различаются две сборки.</translation>
    </message>
    <message>
        <source>The log shows no failure.</source>
        <translation>В журнале нет сбоев.</translation>
    </message>
    <message>
        <source>Print a log, or search it.</source>
        <translation>Вывести журнал или искать в нём.</translation>
    </message>
    <message>
        <source>Go on until the build ends. Ctrl-C stops only the watching.</source>
        <translation>Следить до конца сборки. Ctrl-C прекращает только слежение.</translation>
    </message>
    <message>
        <source>Only the lines that match.</source>
        <translation>Только совпадающие строки.</translation>
    </message>
    <message>
        <source>Match letters of either case.</source>
        <translation>Не различать регистр.</translation>
    </message>
    <message>
        <source>Print only the number of lines.</source>
        <translation>Вывести только число строк.</translation>
    </message>
    <message>
        <source>Explain why a build, or any log, failed.</source>
        <translation>Объяснить причину сбоя сборки или любого журнала.</translation>
    </message>
    <message>
        <source>Print a bug report in Markdown, without logins or your name.</source>
        <translation>Вывести отчёт об ошибке в Markdown без учётных данных и вашего имени.</translation>
    </message>
    <message>
        <source>Password, token or header: </source>
        <translation>Пароль, токен или заголовок: </translation>
    </message>
    <message>
        <source>The secret is in the keychain.</source>
        <translation>Секрет хранится в связке ключей.</translation>
    </message>
    <message>
        <source>The secret is not in a keychain. Set %1 when you build.</source>
        <translation>Секрета нет в связке ключей. Задайте %1 при сборке.</translation>
    </message>
    <message>
        <source>List the logins, without their secrets.</source>
        <translation>Показать учётные данные без секретов.</translation>
    </message>
    <message>
        <source>Keep a login for a registry, git, proxy or cache. The secret is read from standard input.</source>
        <translation>Сохранить учётные данные для реестра, git, прокси или кэша. Секрет читается со стандартного ввода.</translation>
    </message>
    <message>
        <source>Forget a login.</source>
        <translation>Забыть учётные данные.</translation>
    </message>
    <message>
        <source>The best build:</source>
        <translation>Лучшая сборка:</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Выпуск</translation>
    </message>
    <message>
        <source>as its source says</source>
        <translation>как указано в исходниках</translation>
    </message>
    <message>
        <source>Show this machine’s GPUs, toolkits and tools.</source>
        <translation>Показать GPU, комплекты CUDA и инструменты этого компьютера.</translation>
    </message>
    <message>
        <source>Look for software below this folder instead of /.</source>
        <translation>Искать программы в этой папке, а не в /.</translation>
    </message>
    <message>
        <source>The release that you need; otherwise the newest.</source>
        <translation>Нужный вам выпуск; иначе новейший.</translation>
    </message>
    <message>
        <source>Install the official wheel that fits into this environment.</source>
        <translation>Установить подходящий официальный wheel в это окружение.</translation>
    </message>
    <message>
        <source>List the saved machines.</source>
        <translation>Показать сохранённые компьютеры.</translation>
    </message>
    <message>
        <source>Save another machine’s “detect --json”, as a target.</source>
        <translation>Сохранить «detect --json» другого компьютера как цель.</translation>
    </message>
    <message>
        <source>Forget a saved machine.</source>
        <translation>Забыть сохранённый компьютер.</translation>
    </message>
    <message>
        <source>List TensorFlow’s releases.</source>
        <translation>Показать выпуски TensorFlow.</translation>
    </message>
    <message>
        <source>Ask this repository instead.</source>
        <translation>Запросить у этого репозитория.</translation>
    </message>
    <message>
        <source>Nothing stands in the way.</source>
        <translation>Препятствий нет.</translation>
    </message>
    <message>
        <source>--export takes one of these: %1.</source>
        <translation>--export принимает одно из: %1.</translation>
    </message>
    <message>
        <source>Take the rehearsal of the configuration.</source>
        <translation>Взять репетицию конфигурации.</translation>
    </message>
    <message>
        <source>Find what would make a build fail.</source>
        <translation>Найти то, из-за чего сборка не удалась бы.</translation>
    </message>
    <message>
        <source>Print the commands of a build.</source>
        <translation>Вывести команды сборки.</translation>
    </message>
    <message>
        <source>Print a file that builds without TF Builder: sh, dockerfile or compose.</source>
        <translation>Вывести файл, который собирает без TF Builder: sh, dockerfile или compose.</translation>
    </message>
    <message>
        <source>Try the other engine, the remote cache and the executor.</source>
        <translation>Проверить другой движок, удалённый кэш и исполнитель.</translation>
    </message>
    <message>
        <source>line %1: </source>
        <translation>строка %1: </translation>
    </message>
    <message>
        <source>Nothing has changed since it was added.</source>
        <translation>С момента добавления ничего не изменилось.</translation>
    </message>
    <message>
        <source>Its record came from elsewhere. --trust builds it all the same.</source>
        <translation>Его запись получена извне. С --trust он всё равно будет собран.</translation>
    </message>
    <message>
        <source>Give a number from 1, or “all”.</source>
        <translation>Укажите число от 1 или «all».</translation>
    </message>
    <message>
        <source>List the library.</source>
        <translation>Показать библиотеку.</translation>
    </message>
    <message>
        <source>Show what a wheel holds, without running it.</source>
        <translation>Показать содержимое wheel, не запуская его.</translation>
    </message>
    <message>
        <source>Say whether it fits each machine and environment.</source>
        <translation>Сказать, подходит ли он каждому компьютеру и окружению.</translation>
    </message>
    <message>
        <source>Copy a wheel into the library.</source>
        <translation>Скопировать wheel в библиотеку.</translation>
    </message>
    <message>
        <source>Write a note on a wheel.</source>
        <translation>Написать заметку к wheel.</translation>
    </message>
    <message>
        <source>Move a wheel from the library to the trash.</source>
        <translation>Переместить wheel из библиотеки в корзину.</translation>
    </message>
    <message>
        <source>Copy a wheel out, with its build record.</source>
        <translation>Скопировать wheel наружу вместе с записью о сборке.</translation>
    </message>
    <message>
        <source>Export wheels as a static index for pip and uv.</source>
        <translation>Экспортировать wheel-пакеты как статический индекс для pip и uv.</translation>
    </message>
    <message>
        <source>Build again from a wheel’s recorded configuration.</source>
        <translation>Собрать заново по записанной конфигурации wheel.</translation>
    </message>
    <message>
        <source>Then install the result there.</source>
        <translation>Затем установить результат туда.</translation>
    </message>
    <message>
        <source>Accept a record from another machine.</source>
        <translation>Принять запись с другого компьютера.</translation>
    </message>
    <message>
        <source>Let each build keep only so many wheels of its configuration.</source>
        <translation>После каждой сборки оставлять лишь столько wheel-пакетов её конфигурации.</translation>
    </message>
    <message>
        <source>Compare the stored files with their hashes.</source>
        <translation>Сверить хранимые файлы с их хешами.</translation>
    </message>
    <message>
        <source>Make the list again from the stored files.</source>
        <translation>Составить список заново по хранимым файлам.</translation>
    </message>
    <message>
        <source>“%1” is not a known key. Did you mean “%2”?</source>
        <translation>Ключ «%1» неизвестен. Может быть, «%2»?</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>объект в фигурных скобках</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>автоматически</translation>
    </message>
    <message>
        <source>A configuration needs “tensorflow.version”, “tensorflow.ref” or “tensorflow.path”.</source>
        <translation>Конфигурации нужен «tensorflow.version», «tensorflow.ref» или «tensorflow.path».</translation>
    </message>
    <message>
        <source>%1 was not saved under this name by TF Builder. Move it elsewhere and import it.</source>
        <translation>%1 не был сохранён TF Builder под этим именем. Переместите его в другое место и импортируйте.</translation>
    </message>
    <message>
        <source>There is no configuration named “%1”.</source>
        <translation>Конфигурации «%1» нет.</translation>
    </message>
    <message>
        <source>A configuration named “%1” already exists.</source>
        <translation>Конфигурация «%1» уже существует.</translation>
    </message>
    <message>
        <source>A configuration needs a name.</source>
        <translation>Конфигурации нужно имя.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation>Не удаётся удалить %1: %2.</translation>
    </message>
    <message>
        <source>There is no preset named “%1”. The presets are %2.</source>
        <translation>Шаблона «%1» нет. Есть шаблоны: %2.</translation>
    </message>
    <message>
        <source>“%1” is neither a saved configuration nor a file.</source>
        <translation>«%1» — не сохранённая конфигурация и не файл.</translation>
    </message>
    <message>
        <source>“%1” was not understood.</source>
        <translation>«%1» не распознано.</translation>
    </message>
    <message>
        <source>The base image %1 was not taken over.</source>
        <translation>Базовый образ %1 не перенесён.</translation>
    </message>
    <message>
        <source>The file names no TensorFlow release, so the newest one that fits is taken.</source>
        <translation>В файле не указан выпуск TensorFlow, поэтому взят новейший подходящий.</translation>
    </message>
    <message>
        <source>What this configuration is called.</source>
        <translation>Как называется эта конфигурация.</translation>
    </message>
    <message>
        <source>TensorFlow</source>
        <translation>TensorFlow</translation>
    </message>
    <message>
        <source>The release to build.</source>
        <translation>Выпуск для сборки.</translation>
    </message>
    <message>
        <source>Branch or commit</source>
        <translation>Ветка или коммит</translation>
    </message>
    <message>
        <source>Builds this tag, branch or full commit id instead of a release.</source>
        <translation>Собирает этот тег, ветку или полный хеш коммита вместо выпуска.</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Репозиторий</translation>
    </message>
    <message>
        <source>The git address of a fork.</source>
        <translation>Адрес форка в git.</translation>
    </message>
    <message>
        <source>Local checkout</source>
        <translation>Локальные исходники</translation>
    </message>
    <message>
        <source>Builds a copy of this folder with its uncommitted edits. The folder is never changed.</source>
        <translation>Собирает копию этой папки с незафиксированными правками. Сама папка не меняется.</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Патчи</translation>
    </message>
    <message>
        <source>Patch files, applied in order to the copy of the source.</source>
        <translation>Файлы патчей, которые по порядку применяются к копии исходников.</translation>
    </message>
    <message>
        <source>Target machines</source>
        <translation>Целевые компьютеры</translation>
    </message>
    <message>
        <source>The saved machines that must run the wheel.</source>
        <translation>Сохранённые компьютеры, на которых должен работать wheel.</translation>
    </message>
    <message>
        <source>Build in</source>
        <translation>Где собирать</translation>
    </message>
    <message>
        <source>Whether to compile on this system or in a Docker container.</source>
        <translation>Компилировать в этой системе или в контейнере Docker.</translation>
    </message>
    <message>
        <source>The version of Python that the wheel is for.</source>
        <translation>Версия Python, для которой собирается wheel.</translation>
    </message>
    <message>
        <source>Python interpreter</source>
        <translation>Интерпретатор Python</translation>
    </message>
    <message>
        <source>The interpreter to make the private build environment from.</source>
        <translation>Интерпретатор, из которого создаётся отдельное окружение сборки.</translation>
    </message>
    <message>
        <source>The version of the CUDA toolkit to compile with.</source>
        <translation>Версия комплекта CUDA для компиляции.</translation>
    </message>
    <message>
        <source>CUDA folder</source>
        <translation>Папка CUDA</translation>
    </message>
    <message>
        <source>The root of an installed toolkit.</source>
        <translation>Корень установленного комплекта CUDA.</translation>
    </message>
    <message>
        <source>The version of NVIDIA’s neural network library.</source>
        <translation>Версия библиотеки нейросетей NVIDIA.</translation>
    </message>
    <message>
        <source>cuDNN folder</source>
        <translation>Папка cuDNN</translation>
    </message>
    <message>
        <source>The folder that holds cuDNN’s include and lib folders.</source>
        <translation>Папка, где лежат include и lib из cuDNN.</translation>
    </message>
    <message>
        <source>GPU capabilities</source>
        <translation>Архитектуры GPU</translation>
    </message>
    <message>
        <source>The GPUs to make code for. Each one adds to the time that kernels take to compile.</source>
        <translation>Для каких GPU создавать код. Каждая архитектура удлиняет компиляцию ядер.</translation>
    </message>
    <message>
        <source>Adds NVIDIA’s inference optimiser, which must be installed or among the files.</source>
        <translation>Добавляет оптимизатор вывода NVIDIA; он должен быть установлен или лежать среди файлов.</translation>
    </message>
    <message>
        <source>Lets several GPUs train together. A version takes an installed NCCL instead of compiling one.</source>
        <translation>Позволяет обучать на нескольких GPU. Если указать версию, берётся установленный NCCL, а не собирается свой.</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Компилятор</translation>
    </message>
    <message>
        <source>The compiler of the code that runs on the CPU.</source>
        <translation>Компилятор кода для процессора.</translation>
    </message>
    <message>
        <source>Compiler program</source>
        <translation>Путь к компилятору</translation>
    </message>
    <message>
        <source>A particular gcc or clang.</source>
        <translation>Конкретный gcc или clang.</translation>
    </message>
    <message>
        <source>GPU compiler</source>
        <translation>Компилятор для GPU</translation>
    </message>
    <message>
        <source>The compiler of the code that runs on the GPU.</source>
        <translation>Компилятор кода для GPU.</translation>
    </message>
    <message>
        <source>The instruction sets that the wheel may use, and that its machine must then have.</source>
        <translation>Наборы инструкций, которые может использовать wheel и которые понадобятся его компьютеру.</translation>
    </message>
    <message>
        <source>C++11 ABI</source>
        <translation>C++11 ABI</translation>
    </message>
    <message>
        <source>Turn it off to load custom operations that were built for official wheels before 2.9.</source>
        <translation>Отключите, чтобы загружать свои операции, собранные для официальных wheel до 2.9.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Возможности</translation>
    </message>
    <message>
        <source>Optional parts of this release.</source>
        <translation>Необязательные части этого выпуска.</translation>
    </message>
    <message>
        <source>The version of TensorFlow’s build tool.</source>
        <translation>Версия средства сборки TensorFlow.</translation>
    </message>
    <message>
        <source>Bazel program</source>
        <translation>Путь к Bazel</translation>
    </message>
    <message>
        <source>A particular Bazel.</source>
        <translation>Конкретный Bazel.</translation>
    </message>
    <message>
        <source>Bazel arguments</source>
        <translation>Аргументы Bazel</translation>
    </message>
    <message>
        <source>Added last to the build command, so they overrule the others.</source>
        <translation>Добавляются в конец команды сборки и потому важнее остальных.</translation>
    </message>
    <message>
        <source>Remote cache</source>
        <translation>Удалённый кэш</translation>
    </message>
    <message>
        <source>The address of a Bazel cache to take compiled files from.</source>
        <translation>Адрес кэша Bazel, откуда брать скомпилированные файлы.</translation>
    </message>
    <message>
        <source>Upload to the cache</source>
        <translation>Отправлять в кэш</translation>
    </message>
    <message>
        <source>Also sends what is compiled here to the remote cache.</source>
        <translation>Также отправляет скомпилированное здесь в удалённый кэш.</translation>
    </message>
    <message>
        <source>Remote executor</source>
        <translation>Удалённый исполнитель</translation>
    </message>
    <message>
        <source>The address of a Bazel remote execution service.</source>
        <translation>Адрес службы удалённого выполнения Bazel.</translation>
    </message>
    <message>
        <source>Parallel jobs</source>
        <translation>Число заданий</translation>
    </message>
    <message>
        <source>How many files are compiled at once.</source>
        <translation>Сколько файлов компилируется одновременно.</translation>
    </message>
    <message>
        <source>Memory in MiB</source>
        <translation>Память, МиБ</translation>
    </message>
    <message>
        <source>How much memory the build may use.</source>
        <translation>Сколько памяти может занять сборка.</translation>
    </message>
    <message>
        <source>Ready image</source>
        <translation>Готовый образ</translation>
    </message>
    <message>
        <source>An image of your own to compile in, as it is.</source>
        <translation>Ваш образ, в котором компилировать как есть.</translation>
    </message>
    <message>
        <source>Base image</source>
        <translation>Базовый образ</translation>
    </message>
    <message>
        <source>A Debian or Ubuntu image to add the build tools to.</source>
        <translation>Образ Debian или Ubuntu, в который добавляются инструменты сборки.</translation>
    </message>
    <message>
        <source>Docker engine</source>
        <translation>Движок Docker</translation>
    </message>
    <message>
        <source>A Docker context, or an address such as ssh://user@machine.</source>
        <translation>Контекст Docker или адрес вида ssh://user@machine.</translation>
    </message>
    <message>
        <source>Docker network</source>
        <translation>Сеть Docker</translation>
    </message>
    <message>
        <source>The network that containers join, such as “host”.</source>
        <translation>Сеть, к которой подключаются контейнеры, например «host».</translation>
    </message>
    <message>
        <source>apt mirror</source>
        <translation>Зеркало apt</translation>
    </message>
    <message>
        <source>Replaces the distribution’s package archive while the image is made.</source>
        <translation>Заменяет архив пакетов дистрибутива при создании образа.</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>Разделяемая память</translation>
    </message>
    <message>
        <source>The size of the container’s /dev/shm, such as 2g.</source>
        <translation>Размер /dev/shm в контейнере, например 2g.</translation>
    </message>
    <message>
        <source>Downloaded files</source>
        <translation>Загруженные файлы</translation>
    </message>
    <message>
        <source>Archives or .deb packages of cuDNN, TensorRT or NCCL.</source>
        <translation>Архивы или пакеты .deb с cuDNN, TensorRT или NCCL.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Переменные среды</translation>
    </message>
    <message>
        <source>Extra variables for configure and Bazel, as NAME=value.</source>
        <translation>Дополнительные переменные для configure и Bazel в виде NAME=value.</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>The Python wheel, the C++ library and the C library.</source>
        <translation>Wheel для Python, библиотека C++ и библиотека C.</translation>
    </message>
    <message>
        <source>Wheel name</source>
        <translation>Имя wheel</translation>
    </message>
    <message>
        <source>Packages that require “tensorflow” will not accept another name.</source>
        <translation>Пакеты, которым нужен «tensorflow», другое имя не примут.</translation>
    </message>
    <message>
        <source>There is no saved machine named “%1”.</source>
        <translation>Сохранённого компьютера «%1» нет.</translation>
    </message>
    <message>
        <source>A saved machine needs a name.</source>
        <translation>Сохранённому компьютеру нужно имя.</translation>
    </message>
    <message>
        <source>“%1” holds a login, which would be copied into logs and exports. Keep it under Logins instead.</source>
        <translation>В «%1» есть учётные данные, которые попали бы в журналы и экспорт. Храните их в разделе «Учётные данные».</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>текст в кавычках</translation>
    </message>
    <message>
        <source>one line of text</source>
        <translation>одна строка текста</translation>
    </message>
    <message>
        <source>“%1” is not a possible value of “%2”.</source>
        <translation>«%1» не может быть значением «%2».</translation>
    </message>
    <message>
        <source>“%1” must be in quotes, because the number 2.10 cannot be told from 2.1.</source>
        <translation>«%1» нужно взять в кавычки: число 2.10 не отличить от 2.1.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”; the choices are %3.</source>
        <translation>«%1» не может быть «%2»; варианты: %3.</translation>
    </message>
    <message>
        <source>“%1” is not a compute capability such as &quot;8.6&quot; or &quot;compute_86&quot;.</source>
        <translation>«%1» — не архитектура вида &quot;8.6&quot; или &quot;compute_86&quot;.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of an environment variable.</source>
        <translation>«%1» не может быть именем переменной среды.</translation>
    </message>
    <message>
        <source>a whole number above 0, without quotes</source>
        <translation>целое число больше 0 без кавычек</translation>
    </message>
    <message>
        <source>The engine is out of reach. Waiting to attach again.</source>
        <translation>Движок недоступен. Ожидание повторного подключения.</translation>
    </message>
    <message>
        <source>No terminal program was found. Run this in one: %1</source>
        <translation>Программа терминала не найдена. Выполните в терминале: %1</translation>
    </message>
    <message>
        <source>These settings can run code on your machine. Do you trust their author?</source>
        <translation>Эти настройки могут запустить код на вашем компьютере. Вы доверяете их автору?</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Доверять</translation>
    </message>
    <message>
        <source>TF Builder’s Manual</source>
        <translation>Руководство TF Builder (на английском)</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Свободная программа под лицензией GNU GPL версии 3 или новее.</translation>
    </message>
    <message>
        <source>The Japanese and Russian texts are model-translated.</source>
        <translation>Японский и русский тексты переведены моделью.</translation>
    </message>
    <message>
        <source>About TF Builder</source>
        <translation>О программе TF Builder</translation>
    </message>
    <message>
        <source>No text editor was found to open %1.</source>
        <translation>Не найден текстовый редактор, чтобы открыть %1.</translation>
    </message>
    <message>
        <source>A log, wheel or configuration to open.</source>
        <translation>Журнал, wheel или конфигурация, которые нужно открыть.</translation>
    </message>
    <message>
        <source>%1 from the remote cache</source>
        <translation>из удалённого кэша: %1</translation>
    </message>
    <message>
        <source>%1 from the disk cache</source>
        <translation>из дискового кэша: %1</translation>
    </message>
    <message>
        <source>%1 run remotely</source>
        <translation>выполнено удалённо: %1</translation>
    </message>
    <message>
        <source>%1 run here</source>
        <translation>выполнено здесь: %1</translation>
    </message>
    <message>
        <source>Actions: %1</source>
        <translation>Действия — %1</translation>
    </message>
    <message>
        <source>More than 64 MiB is selected. Save the log as a file instead.</source>
        <translation>Выделено больше 64 МиБ. Сохраните журнал в файл.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation>%1 — не обычный файл.</translation>
    </message>
    <message>
        <source>%1 starts with the byte-order mark of UTF-16 or UTF-32. Save it as UTF-8.</source>
        <translation>%1 начинается с метки порядка байтов UTF-16 или UTF-32. Сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>The pattern cannot be used: %1</source>
        <translation>Этот шаблон использовать нельзя: %1</translation>
    </message>
    <message>
        <source>The wheel would crash on a CPU that lacks %1.</source>
        <translation>Wheel аварийно завершится на процессоре без %1.</translation>
    </message>
    <message>
        <source>The rehearsal</source>
        <translation>Репетиция</translation>
    </message>
    <message>
        <source>Predicted. The build examines the source and the tools, and plans again.</source>
        <translation>Это прогноз. Сборка исследует исходники и инструменты и составит план заново.</translation>
    </message>
    <message>
        <source>Mend: %1</source>
        <translation>Исправление: %1</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1 (в %2)</translation>
    </message>
    <message>
        <source>CUDA %1 is not installed, and conda-forge does not have it.</source>
        <translation>CUDA %1 не установлена, и на conda-forge её нет.</translation>
    </message>
    <message>
        <source>cuDNN %1 is not installed, and conda-forge does not have it.</source>
        <translation>cuDNN %1 не установлен, и на conda-forge его нет.</translation>
    </message>
    <message>
        <source>The configuration names an image or an engine.</source>
        <translation>В конфигурации указан образ или движок.</translation>
    </message>
    <message>
        <source>The configuration names programs or folders of this machine.</source>
        <translation>В конфигурации указаны программы или папки этого компьютера.</translation>
    </message>
    <message>
        <source>Everything is installed or can be had privately, so no container is needed.</source>
        <translation>Всё установлено или может быть получено отдельно, так что контейнер не нужен.</translation>
    </message>
    <message>
        <source>Found at %1.</source>
        <translation>Найдено в %1.</translation>
    </message>
    <message>
        <source>None that fits is installed, so a private copy comes from conda-forge.</source>
        <translation>Подходящего не установлено, поэтому отдельная копия берётся с conda-forge.</translation>
    </message>
    <message>
        <source>None that fits is installed, so a private copy is downloaded from its makers.</source>
        <translation>Подходящего не установлено, поэтому отдельная копия загружается у разработчиков.</translation>
    </message>
    <message>
        <source>Unpacked from the downloaded files.</source>
        <translation>Распаковывается из загруженных файлов.</translation>
    </message>
    <message>
        <source>Bazel downloads it, so nothing has to be installed.</source>
        <translation>Это загружает Bazel, ничего устанавливать не нужно.</translation>
    </message>
    <message>
        <source>It was not found.</source>
        <translation>Не найдено.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>выкл.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>вкл.</translation>
    </message>
    <message>
        <source>Few programs use it, and it has to be downloaded by hand.</source>
        <translation>Мало кому нужен, а загружать его приходится вручную.</translation>
    </message>
    <message>
        <source>NVIDIA’s own compiler knows every GPU of its toolkit.</source>
        <translation>Компилятор NVIDIA знает все GPU своего комплекта.</translation>
    </message>
    <message>
        <source>What every target’s CPU has.</source>
        <translation>То, что есть у процессоров всех целей.</translation>
    </message>
    <message>
        <source>A target’s CPU is unknown, so nothing is assumed of it.</source>
        <translation>Процессор одной из целей неизвестен, поэтому ничего не предполагается.</translation>
    </message>
    <message>
        <source>The compiler’s own default.</source>
        <translation>Как принято в компиляторе.</translation>
    </message>
    <message>
        <source>Only the GPUs that must run the wheel, since each capability adds compile time.</source>
        <translation>Только GPU, на которых должен работать wheel: каждая архитектура удлиняет компиляцию.</translation>
    </message>
    <message>
        <source>CUDA %1 is older than the GPU, so its newest capability is built, with PTX.</source>
        <translation>CUDA %1 старше GPU, поэтому собирается её новейшая архитектура с PTX.</translation>
    </message>
    <message>
        <source>No GPU is known, so every generation is covered. Choosing one builds much faster.</source>
        <translation>GPU неизвестен, поэтому охвачены все поколения. Если выбрать одно, сборка будет гораздо быстрее.</translation>
    </message>
    <message>
        <source>It suits this CUDA, and its C library is not newer than it need be.</source>
        <translation>Он подходит этой CUDA, а его библиотека C не новее, чем нужно.</translation>
    </message>
    <message>
        <source>XLA needs compute capability 3.5.</source>
        <translation>Для XLA нужна архитектура 3.5.</translation>
    </message>
    <message>
        <source>The release’s usual choices.</source>
        <translation>Обычный выбор для этого выпуска.</translation>
    </message>
    <message>
        <source>The name that other packages ask for.</source>
        <translation>Имя, которое запрашивают другие пакеты.</translation>
    </message>
    <message>
        <source>Leaves some memory for the desktop.</source>
        <translation>Часть памяти остаётся рабочему столу.</translation>
    </message>
    <message>
        <source>One for each core; there is memory for all of them.</source>
        <translation>По одному на ядро; памяти хватает на все.</translation>
    </message>
    <message>
        <source>As many as fit in memory, at 2 GiB each.</source>
        <translation>Сколько помещается в память, по 2 ГиБ на каждое.</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>этот компьютер</translation>
    </message>
    <message>
        <source>Nothing leaves this machine unless you say so.</source>
        <translation>Без вашего указания ничего не покидает этот компьютер.</translation>
    </message>
    <message>
        <source>The newest release that suits the GPUs, their driver and your other choices.</source>
        <translation>Новейший выпуск, подходящий GPU, их драйверу и остальным вашим настройкам.</translation>
    </message>
    <message>
        <source>As the source says.</source>
        <translation>Как указано в исходниках.</translation>
    </message>
    <message>
        <source>A guess, until the source has been fetched.</source>
        <translation>Предположение, пока исходники не получены.</translation>
    </message>
    <message>
        <source>The newest that this release supports.</source>
        <translation>Новейшая из тех, что поддерживает выпуск.</translation>
    </message>
    <message>
        <source>That of the interpreter that you chose.</source>
        <translation>Как у выбранного вами интерпретатора.</translation>
    </message>
    <message>
        <source>That of %1, which this release supports.</source>
        <translation>Как у %1; выпуск её поддерживает.</translation>
    </message>
    <message>
        <source>%1 is not a virtual environment or a conda environment with Python. TF Builder never installs into the system’s Python.</source>
        <translation>%1 — не виртуальное окружение и не окружение conda с Python. В системный Python TF Builder ничего не ставит.</translation>
    </message>
    <message>
        <source>No Python %1 that can make virtual environments is installed. Install its venv package, or make a conda environment.</source>
        <translation>Нет Python %1, способного создавать виртуальные окружения. Установите его пакет venv или создайте окружение conda.</translation>
    </message>
    <message>
        <source>%1 already exists, and is not an empty folder.</source>
        <translation>%1 уже существует, и это не пустая папка.</translation>
    </message>
    <message>
        <source>%1 could not make the environment: %2.</source>
        <translation>%1 не смог создать окружение: %2.</translation>
    </message>
    <message>
        <source>The wheel is for Python %1, and the environment has %2.</source>
        <translation>Wheel предназначен для Python %1, а в окружении %2.</translation>
    </message>
    <message>
        <source>Make a new environment with Python %1.</source>
        <translation>Создайте новое окружение с Python %1.</translation>
    </message>
    <message>
        <source>The wheel needs glibc %1, and the machine has %2.</source>
        <translation>Wheel нужна glibc %1, а на компьютере %2.</translation>
    </message>
    <message>
        <source>The wheel’s CUDA %1 does not run on driver %2.</source>
        <translation>CUDA %1 этого wheel не работает с драйвером %2.</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Что изменится</translation>
    </message>
    <message>
        <source>The installer reported success, but installed no %1.</source>
        <translation>Установщик сообщил об успехе, но %1 не установил.</translation>
    </message>
    <message>
        <source>The installer failed: %1.</source>
        <translation>Сбой установщика: %1.</translation>
    </message>
    <message>
        <source>%1 is not a wheel.</source>
        <translation>%1 — не wheel.</translation>
    </message>
    <message>
        <source>uv is not to be had, so the slower pip is used.</source>
        <translation>uv получить не удалось, поэтому используется более медленный pip.</translation>
    </message>
    <message>
        <source>uv did not say what it would install.</source>
        <translation>uv не сообщил, что собирается установить.</translation>
    </message>
    <message>
        <source>Install it into the environment.</source>
        <translation>Установите это в окружение.</translation>
    </message>
    <message>
        <source>The wheel needs the libraries of CUDA %1 to use the GPU, and none were found.</source>
        <translation>Для работы с GPU wheel нужны библиотеки CUDA %1, а они не найдены.</translation>
    </message>
    <message>
        <source>XLA needs libdevice from the compiler of CUDA %1, and it was not found.</source>
        <translation>XLA нужен libdevice из компилятора CUDA %1, а он не найден.</translation>
    </message>
    <message>
        <source>The wheel needs cuDNN %1, or a later %2.x, and none was found.</source>
        <translation>Wheel нужен cuDNN %1 или более поздний %2.x, а он не найден.</translation>
    </message>
    <message>
        <source>The wheel needs GLIBCXX_%1, and %2 stops at 3.4.%3.</source>
        <translation>Wheel нужен GLIBCXX_%1, а в %2 есть лишь 3.4.%3.</translation>
    </message>
    <message>
        <source>Cannot move %1: %2.</source>
        <translation>Не удаётся переместить %1: %2.</translation>
    </message>
    <message>
        <source>TF Builder is already at work in %1.</source>
        <translation>TF Builder уже работает в %1.</translation>
    </message>
    <message>
        <source>Packages were installed or removed in %1 since then, so it cannot be undone.</source>
        <translation>С тех пор в %1 ставились или удалялись пакеты, поэтому отмена невозможна.</translation>
    </message>
    <message>
        <source>%1 was changed since then, and undoing would lose that.</source>
        <translation>С тех пор %1 изменён, и при отмене это пропало бы.</translation>
    </message>
    <message>
        <source>There is no install to undo in %1.</source>
        <translation>В %1 нет установки, которую можно отменить.</translation>
    </message>
    <message>
        <source>%1 does not work in this environment.</source>
        <translation>%1 не работает в этом окружении.</translation>
    </message>
    <message numerus="yes">
        <source>%1 gave the right numbers on %n GPU(s).</source>
        <translation>
            <numerusform>%1: верные числа на %n GPU.</numerusform>
            <numerusform>%1: верные числа на %n GPU.</numerusform>
            <numerusform>%1: верные числа на %n GPU.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 imports, but it found no GPU, so no kernel has run on one.</source>
        <translation>%1 импортируется, но GPU не найден, так что ни одно ядро на нём не запускалось.</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>В очереди</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Выполняется</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>На паузе</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Успешно</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Отменена</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Прервана</translation>
    </message>
    <message>
        <source>%1 (rehearsal)</source>
        <translation>%1 (репетиция)</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Рабочие папки</translation>
    </message>
    <message>
        <source>Compiled files</source>
        <translation>Скомпилированные файлы</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>Sources and downloads</source>
        <translation>Исходники и загрузки</translation>
    </message>
    <message>
        <source>Logs and records</source>
        <translation>Журналы и записи</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>Wheel-пакеты</translation>
    </message>
    <message>
        <source>A build is queued or running. Try again when it has finished.</source>
        <translation>Есть ожидающая или идущая сборка. Повторите, когда она завершится.</translation>
    </message>
    <message>
        <source>%1: images</source>
        <translation>%1: образы</translation>
    </message>
    <message>
        <source>%1: workspaces and caches</source>
        <translation>%1: рабочие папки и кэши</translation>
    </message>
    <message>
        <source>The caches cannot move into their own folder.</source>
        <translation>Кэши нельзя перенести в их же папку.</translation>
    </message>
    <message>
        <source>The limit must be a whole number of GiB, at least 1.</source>
        <translation>Предел должен быть целым числом ГиБ, не меньше 1.</translation>
    </message>
    <message>
        <source>A build is running.</source>
        <translation>Идёт сборка.</translation>
    </message>
    <message>
        <source>up to %1 min left</source>
        <translation>осталось до %1 мин</translation>
    </message>
    <message>
        <source>%1–%2 h left</source>
        <translation>осталось %1–%2 ч</translation>
    </message>
    <message>
        <source>%1–%2 min left</source>
        <translation>осталось %1–%2 мин</translation>
    </message>
    <message numerus="yes">
        <source>A download failed. Trying again in %n second(s).</source>
        <translation>
            <numerusform>Загрузка не удалась. Повтор через %n секунду.</numerusform>
            <numerusform>Загрузка не удалась. Повтор через %n секунды.</numerusform>
            <numerusform>Загрузка не удалась. Повтор через %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>A program crashed, perhaps by chance. Trying again.</source>
        <translation>Программа аварийно завершилась, возможно, случайно. Повторная попытка.</translation>
    </message>
    <message numerus="yes">
        <source>Memory ran short. Going on with %n job(s) for a while.</source>
        <translation>
            <numerusform>Не хватило памяти. Пока будет %n задание.</numerusform>
            <numerusform>Не хватило памяти. Пока будет %n задания.</numerusform>
            <numerusform>Не хватило памяти. Пока будет %n заданий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Going back to %n job(s).</source>
        <translation>
            <numerusform>Снова %n задание.</numerusform>
            <numerusform>Снова %n задания.</numerusform>
            <numerusform>Снова %n заданий.</numerusform>
        </translation>
    </message>
    <message>
        <source>No output for %1; waiting for the network or the disk</source>
        <translation>Нет вывода %1; ожидание сети или диска</translation>
    </message>
    <message>
        <source>No output for %1; %2 is at work</source>
        <translation>Нет вывода %1; работает %2</translation>
    </message>
    <message>
        <source>The tools work; this was a rehearsal, not TensorFlow.</source>
        <translation>Инструменты работают; это была репетиция, а не TensorFlow.</translation>
    </message>
    <message>
        <source>Docker registry</source>
        <translation>Реестр Docker</translation>
    </message>
    <message>
        <source>Git server</source>
        <translation>Сервер git</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Прокси</translation>
    </message>
    <message>
        <source>Bazel cache or executor</source>
        <translation>Кэш или исполнитель Bazel</translation>
    </message>
    <message>
        <source>it is not a complete zip archive</source>
        <translation>это не целый zip-архив</translation>
    </message>
    <message>
        <source>its member %1 would be written outside the environment</source>
        <translation>его файл %1 был бы записан вне окружения</translation>
    </message>
    <message>
        <source>it unpacks to more than 200,000 files, 16 GiB or 200 times its size</source>
        <translation>в нём больше 200 000 файлов, 16 ГиБ или 200 его размеров</translation>
    </message>
    <message>
        <source>its member %1 is damaged</source>
        <translation>его файл %1 повреждён</translation>
    </message>
    <message>
        <source>its member %1 is larger than 8 MiB</source>
        <translation>его файл %1 больше 8 МиБ</translation>
    </message>
    <message>
        <source>it does not give a proper name, version and tags</source>
        <translation>в нём нет правильных имени, версии и тегов</translation>
    </message>
    <message>
        <source>%1 has changed since it was added.</source>
        <translation>%1 изменился после добавления.</translation>
    </message>
    <message>
        <source>GPU support</source>
        <translation>Поддержка GPU</translation>
    </message>
    <message>
        <source>Turn it off to build for the CPU alone, which needs no CUDA, driver or GPU.</source>
        <translation>Выключите, чтобы собрать только для CPU: не нужны ни CUDA, ни драйвер, ни GPU.</translation>
    </message>
    <message>
        <source>No compiler here or on conda-forge is old enough for %1.</source>
        <translation>Ни здесь, ни на conda-forge нет достаточно старого компилятора для %1.</translation>
    </message>
    <message>
        <source>The wheel runs on NVIDIA GPUs, and on the CPU too.</source>
        <translation>Пакет работает на GPU NVIDIA, а также на CPU.</translation>
    </message>
    <message>
        <source>%1 works. It was built for the CPU alone.</source>
        <translation>%1 работает. Сборка предназначена только для CPU.</translation>
    </message>
    <message>
        <source>The record was exported without these settings: %1.</source>
        <translation>Запись экспортирована без этих настроек: %1.</translation>
    </message>
    <message>
        <source>Its source was not a git checkout, so nothing tells what it held then.</source>
        <translation>Исходники не были рабочей копией git, поэтому неизвестно, что в них тогда было.</translation>
    </message>
    <message>
        <source>The record holds neither uncommitted edits nor patches, which may have changed since.</source>
        <translation>В записи нет ни незакоммиченных правок, ни патчей, а они могли с тех пор измениться.</translation>
    </message>
    <message>
        <source>It was built with files or changes that the record does not hold: %1.</source>
        <translation>Сборка использовала файлы или изменения, которых нет в записи: %1.</translation>
    </message>
    <message>
        <source>%1 already exists. --force replaces it.</source>
        <translation>%1 уже существует. С --force он будет заменён.</translation>
    </message>
    <message>
        <source>Replace the file if it exists.</source>
        <translation>Заменить файл, если он существует.</translation>
    </message>
    <message>
        <source>The record is not enough to make this wheel again. --force builds what it can.</source>
        <translation>Записи недостаточно, чтобы повторить этот пакет. С --force будет собрано то, что возможно.</translation>
    </message>
    <message>
        <source>Start even if the record is incomplete or the checks find an error.</source>
        <translation>Начать, даже если запись неполна или проверки нашли ошибку.</translation>
    </message>
    <message>
        <source>Pinned commit</source>
        <translation>Закреплённый коммит</translation>
    </message>
    <message>
        <source>Builds exactly this commit, wherever the release, branch or checkout has moved since.</source>
        <translation>Собирает именно этот коммит, куда бы ни ушли с тех пор выпуск, ветка или рабочая копия.</translation>
    </message>
    <message>
        <source>Unchecked Bazel</source>
        <translation>Непроверенный Bazel</translation>
    </message>
    <message>
        <source>Lets a downloaded Bazel run even if no checksum is published for it.</source>
        <translation>Разрешает запуск загруженного Bazel, даже если его контрольная сумма не опубликована.</translation>
    </message>
    <message>
        <source>TF Builder knows no wheel for %1, and cannot build one.</source>
        <translation>TF Builder не знает wheel-файлов для %1 и не может собрать такой.</translation>
    </message>
    <message>
        <source>It can describe this machine, read its logs, and keep and install wheels that were made for it.</source>
        <translation>Он может описать эту машину, читать её журналы, хранить и устанавливать собранные для неё wheel-файлы.</translation>
    </message>
    <message>
        <source>This can run code on your machine. Build it only if you trust it.</source>
        <translation>Это может запустить код на вашей машине. Собирайте, только если доверяете.</translation>
    </message>
    <message>
        <source>The wheel is for %1, not for Linux on %2.</source>
        <translation>Этот wheel предназначен для %1, а не для Linux на %2.</translation>
    </message>
    <message>
        <source>A program was killed. Trying again with a fresh start.</source>
        <translation>Программа была принудительно завершена. Пробуем заново.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 для %2</translation>
    </message>
    <message>
        <source>Build %1 has not finished yet.</source>
        <translation>Сборка %1 ещё не завершена.</translation>
    </message>
    <message>
        <source>This wheel has no build record.</source>
        <translation>У этого wheel нет записи о сборке.</translation>
    </message>
    <message>
        <source>the official one</source>
        <translation>официальный</translation>
    </message>
    <message>
        <source>It has machine code for every GPU.</source>
        <translation>В нём есть машинный код для каждого GPU.</translation>
    </message>
    <message>
        <source>It has machine code for its large kernels, and the driver compiles the rest at their first use.</source>
        <translation>Для больших ядер в нём есть машинный код, а остальные драйвер компилирует при первом использовании.</translation>
    </message>
    <message>
        <source>No official wheel for GPUs meets %1.</source>
        <translation>Ни один официальный wheel для GPU не удовлетворяет условию %1.</translation>
    </message>
    <message>
        <source>TensorFlow %1 has wheels for Python %2, and the environment has %3.</source>
        <translation>У TensorFlow %1 есть wheel для Python %2, а в окружении %3.</translation>
    </message>
    <message>
        <source>A build from source would not help: %1</source>
        <translation>Сборка из исходников не поможет: %1</translation>
    </message>
    <message>
        <source>Build TensorFlow %1 from source.</source>
        <translation>Собрать TensorFlow %1 из исходников.</translation>
    </message>
    <message>
        <source>The official TensorFlow %1 can be adapted for this machine, so there is no need to build.</source>
        <translation>Официальный TensorFlow %1 можно адаптировать для этой машины, так что собирать не нужно.</translation>
    </message>
    <message>
        <source>No official wheel can be used.</source>
        <translation>Ни один официальный wheel не подходит.</translation>
    </message>
    <message>
        <source>Only a build from source can be rehearsed or exported.</source>
        <translation>Репетировать и экспортировать можно только сборку из исходников.</translation>
    </message>
    <message>
        <source>GPU code of NCCL</source>
        <translation>GPU-код NCCL</translation>
    </message>
    <message>
        <source>Fetched wheels</source>
        <translation>Загруженные wheel</translation>
    </message>
    <message>
        <source>Machine code for adapting</source>
        <translation>Машинный код для адаптации</translation>
    </message>
    <message>
        <source>Nothing is built unasked. Save this configuration, and build it.</source>
        <translation>Без вашей команды сборка не начнётся. Сохраните эту конфигурацию и соберите её.</translation>
    </message>
    <message>
        <source>%1 does not ask for TensorFlow.</source>
        <translation>В %1 не требуется TensorFlow.</translation>
    </message>
    <message>
        <source>Install the official TensorFlow %1.</source>
        <translation>Установить официальный TensorFlow %1.</translation>
    </message>
    <message>
        <source>Adapt the official TensorFlow %1 for compute capability %2.</source>
        <translation>Адаптировать официальный TensorFlow %1 для архитектуры %2.</translation>
    </message>
    <message>
        <source>The wheel needs CUDA %1, which this machine lacks and no package index has.</source>
        <translation>Для wheel нужна CUDA %1, которой нет ни на этой машине, ни в индексах пакетов.</translation>
    </message>
    <message>
        <source>%1–%2 minutes</source>
        <translation>%1–%2 мин</translation>
    </message>
    <message>
        <source>%1–%2 hours</source>
        <translation>%1–%2 ч</translation>
    </message>
    <message>
        <source>About %1, %2 GiB to download, %3 GiB of disk. Evidence: %4.</source>
        <translation>Примерно %1, загрузка %2 ГиБ, на диске %3 ГиБ. Подтверждение: %4.</translation>
    </message>
    <message>
        <source>Driver %1 may be too old to compile the wheel’s PTX.</source>
        <translation>Драйвер %1 может быть слишком старым, чтобы скомпилировать PTX из wheel.</translation>
    </message>
    <message>
        <source>Try a wheel on the GPU, and install it if it works.</source>
        <translation>Проверить wheel на GPU и установить, если он работает.</translation>
    </message>
    <message>
        <source>“envs create” makes a new environment for it.</source>
        <translation>«envs create» создаст для него новое окружение.</translation>
    </message>
    <message>
        <source>--upgrade-neighbours upgrades what stands in its way too.</source>
        <translation>С --upgrade-neighbours обновляются и мешающие пакеты.</translation>
    </message>
    <message>
        <source>--no-cuda leaves CUDA out.</source>
        <translation>С --no-cuda CUDA не устанавливается.</translation>
    </message>
    <message>
        <source>--force installs it anyway.</source>
        <translation>С --force он всё равно будет установлен.</translation>
    </message>
    <message>
        <source>Do not try it first.</source>
        <translation>Не проверять перед установкой.</translation>
    </message>
    <message>
        <source>Install it even if it fails its checks.</source>
        <translation>Установить, даже если проверки не пройдены.</translation>
    </message>
    <message>
        <source>Upgrade the packages whose pins stand in its way.</source>
        <translation>Обновить пакеты, чьи требования к версиям мешают.</translation>
    </message>
    <message>
        <source>Ask the repository and the package index for newer ones.</source>
        <translation>Запросить более новые у репозитория и индекса пакетов.</translation>
    </message>
    <message>
        <source>“get ENV” follows the first, with Python %1.</source>
        <translation>«get ENV» идёт первым путём, с Python %1.</translation>
    </message>
    <message>
        <source>Choose the release and Python by this requirements.txt or pyproject.toml.</source>
        <translation>Выбрать выпуск и Python по этому requirements.txt или pyproject.toml.</translation>
    </message>
    <message>
        <source>Get a verified TensorFlow by the quickest route, into a new or existing environment.</source>
        <translation>Получить проверенный TensorFlow самым быстрым путём в новое или существующее окружение.</translation>
    </message>
    <message>
        <source>Weigh the routes to a TensorFlow that works on this machine.</source>
        <translation>Сравнить способы получить TensorFlow, работающий на этой машине.</translation>
    </message>
    <message>
        <source>Give a wheel machine code for a newer GPU, in minutes.</source>
        <translation>За минуты добавить в wheel машинный код для более нового GPU.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Способ</translation>
    </message>
    <message>
        <source>Whether to build from source, to adapt a ready wheel for newer GPUs, or to fetch the official one.</source>
        <translation>Собрать из исходников, адаптировать готовый wheel для более новых GPU или загрузить официальный.</translation>
    </message>
    <message>
        <source>Wheel to adapt</source>
        <translation>Wheel для адаптации</translation>
    </message>
    <message>
        <source>A file, or the start of a hash in the library, in place of the official wheel.</source>
        <translation>Файл или начало хеша в библиотеке вместо официального wheel.</translation>
    </message>
    <message>
        <source>Trying the dependencies that are known to work with %1</source>
        <translation>Пробуем зависимости, с которыми %1 точно работает</translation>
    </message>
    <message>
        <source>Trying the dependencies that there were on %1</source>
        <translation>Пробуем зависимости по состоянию на %1</translation>
    </message>
    <message>
        <source>Verifying, before anything changes</source>
        <translation>Проверка до каких-либо изменений</translation>
    </message>
    <message>
        <source>Installed. %1</source>
        <translation>Установлено. %1</translation>
    </message>
    <message>
        <source>The environment is as it was. %1</source>
        <translation>Окружение осталось прежним. %1</translation>
    </message>
    <message>
        <source>%1 %2 needs %3</source>
        <translation>%1 %2 требует %3</translation>
    </message>
    <message>
        <source>%1 would overwrite files of %2 %3.</source>
        <translation>%1 перезапишет файлы пакета %2 %3.</translation>
    </message>
    <message>
        <source>%1 %2 would break what is installed: %3.</source>
        <translation>%1 %2 нарушит работу установленных пакетов: %3.</translation>
    </message>
    <message>
        <source>%1 would overwrite files of %2 %3, which is needed by %4.</source>
        <translation>%1 перезапишет файлы пакета %2 %3, который нужен для %4.</translation>
    </message>
    <message>
        <source>TensorFlow found no GPU: %1</source>
        <translation>TensorFlow не нашёл GPU: %1</translation>
    </message>
    <message>
        <source>The check “%1” failed on %2: %3</source>
        <translation>Проверка «%1» не пройдена на %2: %3</translation>
    </message>
    <message>
        <source>%1 is busy, so it was not checked: %2</source>
        <translation>%1 занят и поэтому не проверен: %2</translation>
    </message>
    <message>
        <source>%1 works on the CPU. No GPU was free to be checked.</source>
        <translation>%1 работает на CPU. Свободного GPU для проверки не нашлось.</translation>
    </message>
    <message>
        <source>ran on such a GPU</source>
        <translation>запускался на таком GPU</translation>
    </message>
    <message>
        <source>ran on the CPU</source>
        <translation>запускался на CPU</translation>
    </message>
    <message>
        <source>was built</source>
        <translation>собирался</translation>
    </message>
    <message>
        <source>passed Bazel’s analysis</source>
        <translation>пройден анализ Bazel</translation>
    </message>
    <message>
        <source>samples were compiled</source>
        <translation>скомпилированы образцы</translation>
    </message>
    <message>
        <source>users report that it works</source>
        <translation>работает по сообщениям пользователей</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>не проверялось</translation>
    </message>
    <message>
        <source>The package index could not be asked for %1: %2</source>
        <translation>Не удалось запросить %1 у индекса пакетов: %2</translation>
    </message>
    <message>
        <source>The package index has no wheel of %1 for Python %2.</source>
        <translation>В индексе пакетов нет wheel %1 для Python %2.</translation>
    </message>
    <message>
        <source>uv does not work with this Python, so only pip’s settings hold, and not uv’s.</source>
        <translation>uv не работает с этим Python, поэтому действуют только настройки pip, но не uv.</translation>
    </message>
    <message>
        <source>uv cannot follow pip’s setting “%1”, and pip cannot follow uv’s settings. Turn one of the two off for this install.</source>
        <translation>uv не может следовать настройке pip «%1», а pip — настройкам uv. Отключите одно из двух для этой установки.</translation>
    </message>
    <message>
        <source>uv cannot follow pip’s setting “%1”, so the slower pip is used.</source>
        <translation>uv не может следовать настройке pip «%1», поэтому используется более медленный pip.</translation>
    </message>
    <message>
        <source>Asking the package index needs Python 3.8 or later with pip. Install its venv package.</source>
        <translation>Для запросов к индексу пакетов нужен Python 3.8 или новее с pip. Установите его пакет venv.</translation>
    </message>
    <message>
        <source>uv cannot read its settings: %1</source>
        <translation>uv не может прочитать свои настройки: %1</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>Вероятная причина: %1</translation>
    </message>
    <message>
        <source>Possible cause: %1</source>
        <translation>Возможная причина: %1</translation>
    </message>
    <message>
        <source>The patch %1 is not beside the recipe. Put it there.</source>
        <translation>Патча %1 нет рядом с рецептом. Положите его туда.</translation>
    </message>
    <message>
        <source>%1 is neither a configuration nor a recipe that builds TensorFlow.</source>
        <translation>%1 — не конфигурация и не рецепт сборки TensorFlow.</translation>
    </message>
    <message>
        <source>“%1” has no effect without --config=opt, and was left out.</source>
        <translation>«%1» не действует без --config=opt и пропущено.</translation>
    </message>
    <message>
        <source>The recipe does not mention CUDA. GPU support stays on.</source>
        <translation>В рецепте не упомянута CUDA. Поддержка GPU остаётся включённой.</translation>
    </message>
    <message>
        <source>This is not a shell script, and too long to be read line by line.</source>
        <translation>Это не сценарий оболочки, и он слишком длинный, чтобы читать его построчно.</translation>
    </message>
    <message>
        <source>Importing a recipe needs the program shfmt, which is not installed.</source>
        <translation>Для импорта рецепта нужна программа shfmt, а она не установлена.</translation>
    </message>
    <message>
        <source>Whether “%1” holds is unknown, so all of its branches were read.</source>
        <translation>Неизвестно, верно ли «%1», поэтому прочитаны все ветви.</translation>
    </message>
    <message>
        <source>With no variables given, “%1” leaves a branch out.</source>
        <translation>Если переменные не заданы, «%1» исключает одну из ветвей.</translation>
    </message>
    <message>
        <source>Compiler version</source>
        <translation>Версия компилятора</translation>
    </message>
    <message>
        <source>One that is not installed comes from conda-forge.</source>
        <translation>Если она не установлена, то берётся из conda-forge.</translation>
    </message>
    <message>
        <source>The wheel holds no code for the %1 (compute capability %2).</source>
        <translation>В wheel нет кода для %1 (архитектура %2).</translation>
    </message>
    <message>
        <source>On the %1 (compute capability %2) the driver compiles some kernels at their first use.</source>
        <translation>На %1 (архитектура %2) драйвер компилирует часть ядер при первом использовании.</translation>
    </message>
    <message>
        <source>For the %1 (compute capability %2) the wheel holds only PTX, which is slow to start and does not always work.</source>
        <translation>Для %1 (архитектура %2) в wheel есть только PTX: он медленно запускается и работает не всегда.</translation>
    </message>
    <message>
        <source>Evidence for this release with these tools: %1.</source>
        <translation>Подтверждение для этого выпуска с этими инструментами: %1.</translation>
    </message>
    <message>
        <source>Clang does both jobs, as for the official wheel.</source>
        <translation>Clang выполняет обе задачи, как и для официального wheel.</translation>
    </message>
    <message>
        <source>As its makers build it.</source>
        <translation>Так его собирают авторы.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than 4 GiB. Unpack it yourself.</source>
        <translation>%1 после распаковки больше 4 ГиБ. Распакуйте его сами.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver. That opens this route: %1</source>
        <translation>Обновите драйвер NVIDIA. Тогда откроется этот путь: %1</translation>
    </message>
    <message>
        <source>The next release that needs no build here is %1.</source>
        <translation>Ближайший выпуск, который здесь не нужно собирать, — %1.</translation>
    </message>
    <message>
        <source>The function %1 was left out, since no call of it was found.</source>
        <translation>Функция %1 пропущена: её вызов не найден.</translation>
    </message>
</context>
<context>
    <name>tfb::gui::BuildsPage</name>
    <message>
        <source>Builds</source>
        <translation>Сборки</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;Cancel Build</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Возобновить</translation>
    </message>
    <message>
        <source>Start a new build that keeps what this one compiled.</source>
        <translation>Начать новую сборку, сохранив то, что скомпилировала эта.</translation>
    </message>
    <message>
        <source>&amp;Show Wheel</source>
        <translation>Пок&amp;азать wheel</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Ещё</translation>
    </message>
    <message>
        <source>Soo&amp;ner</source>
        <translation>&amp;Раньше</translation>
    </message>
    <message>
        <source>Move this build forward in the queue.</source>
        <translation>Передвинуть эту сборку вперёд в очереди.</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>По&amp;зже</translation>
    </message>
    <message>
        <source>Move this build back in the queue.</source>
        <translation>Передвинуть эту сборку назад в очереди.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>CPU and memory</source>
        <translation>Процессор и память</translation>
    </message>
    <message>
        <source>The build’s share of the CPU, and of the memory that it may use.</source>
        <translation>Какую долю процессора и отведённой памяти занимает сборка.</translation>
    </message>
    <message>
        <source>No builds yet</source>
        <translation>Сборок пока нет</translation>
    </message>
    <message>
        <source>Builds run in the background, and go on when this window is closed.</source>
        <translation>Сборки идут в фоне и продолжаются после закрытия этого окна.</translation>
    </message>
    <message>
        <source>Choose a Configuration</source>
        <translation>Выбрать конфигурацию</translation>
    </message>
    <message>
        <source>Apply and Resume…</source>
        <translation>Применить и возобновить…</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Сборка</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>&amp;Settings and Commands…</source>
        <translation>&amp;Настройки и команды…</translation>
    </message>
    <message>
        <source>Copy a &amp;Bug Report</source>
        <translation>&amp;Скопировать отчёт об ошибке</translation>
    </message>
    <message>
        <source>&amp;Open a Shell</source>
        <translation>О&amp;ткрыть оболочку</translation>
    </message>
    <message>
        <source>There is no build yet.</source>
        <translation>Сборок пока нет.</translation>
    </message>
    <message>
        <source>This build has finished.</source>
        <translation>Эта сборка завершена.</translation>
    </message>
    <message>
        <source>This build has not finished.</source>
        <translation>Эта сборка не завершена.</translation>
    </message>
    <message>
        <source>This build has made no wheel.</source>
        <translation>Эта сборка не создала wheel.</translation>
    </message>
    <message>
        <source>This build is not running.</source>
        <translation>Эта сборка не выполняется.</translation>
    </message>
    <message>
        <source>Contin&amp;ue</source>
        <translation>Про&amp;должить</translation>
    </message>
    <message>
        <source>This build has no workspace yet.</source>
        <translation>У этой сборки ещё нет рабочей папки.</translation>
    </message>
    <message>
        <source>This build is the next.</source>
        <translation>Эта сборка следующая.</translation>
    </message>
    <message>
        <source>This build is the last.</source>
        <translation>Эта сборка последняя.</translation>
    </message>
    <message>
        <source>Build &amp;Again</source>
        <translation>Со&amp;брать снова</translation>
    </message>
    <message>
        <source>%L1 of %L2 actions</source>
        <translation>Действий: %L1 из %L2</translation>
    </message>
    <message>
        <source>%L1 of %L2 steps</source>
        <translation>Шагов: %L1 из %L2</translation>
    </message>
    <message>
        <source>The report is on the clipboard.</source>
        <translation>Отчёт в буфере обмена.</translation>
    </message>
    <message>
        <source>Change the configuration like this, and resume?</source>
        <translation>Изменить конфигурацию так и возобновить?</translation>
    </message>
    <message>
        <source>Apply and Resume</source>
        <translation>Применить и возобновить</translation>
    </message>
</context>
<context>
    <name>tfb::gui::ChoiceRow</name>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
</context>
<context>
    <name>tfb::gui::CleanUpDialog</name>
    <message>
        <source>Disk Space</source>
        <translation>Место на диске</translation>
    </message>
    <message>
        <source>What takes the space</source>
        <translation>Что занимает место</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Идёт работа</translation>
    </message>
    <message>
        <source>Caches are in:</source>
        <translation>Кэши находятся в:</translation>
    </message>
    <message>
        <source>Move &amp;Back</source>
        <translation>&amp;Вернуть</translation>
    </message>
    <message>
        <source>Keep the caches in the usual place.</source>
        <translation>Хранить кэши на обычном месте.</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>&amp;Перенести…</translation>
    </message>
    <message>
        <source>Keep the caches on another disk.</source>
        <translation>Хранить кэши на другом диске.</translation>
    </message>
    <message>
        <source>&amp;Limit:</source>
        <translation>П&amp;редел:</translation>
    </message>
    <message>
        <source> GiB</source>
        <translation> ГиБ</translation>
    </message>
    <message>
        <source>Each build starts by removing the workspaces and compiled files that were used longest ago, until the rest fits.</source>
        <translation>Каждая сборка сначала удаляет самые давние рабочие папки и скомпилированные файлы, пока остальное не уместится.</translation>
    </message>
    <message>
        <source>Remove &amp;Workspaces</source>
        <translation>&amp;Удалить рабочие папки</translation>
    </message>
    <message>
        <source>The next build still reuses what was compiled.</source>
        <translation>Следующая сборка всё равно использует скомпилированное.</translation>
    </message>
    <message>
        <source>Remove &amp;All…</source>
        <translation>У&amp;далить всё…</translation>
    </message>
    <message>
        <source>Everything but logs and wheels.</source>
        <translation>Всё, кроме журналов и wheel-пакетов.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>Always kept</source>
        <translation>Не удаляется</translation>
    </message>
    <message>
        <source>Saves time</source>
        <translation>Экономит время</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Remove all caches, tools and sources?</source>
        <translation>Удалить все кэши, инструменты и исходники?</translation>
    </message>
    <message>
        <source>TF Builder’s Docker volume and images go too. The next build starts from nothing.</source>
        <translation>Том и образы Docker, созданные TF Builder, тоже удалятся. Следующая сборка начнётся с нуля.</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Удалить всё</translation>
    </message>
    <message>
        <source>Keep the Caches Below</source>
        <translation>Где хранить кэши</translation>
    </message>
    <message>
        <source>Move the caches?</source>
        <translation>Перенести кэши?</translation>
    </message>
    <message>
        <source>Sources and downloads move along. Tools and compiled files work only where they were made, so the next build makes them again.</source>
        <translation>Исходники и загрузки переедут. Инструменты и скомпилированные файлы работают только там, где созданы, поэтому следующая сборка создаст их заново.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Перенести</translation>
    </message>
    <message>
        <source>Wait until the work in hand is done.</source>
        <translation>Дождитесь окончания текущей работы.</translation>
    </message>
</context>
<context>
    <name>tfb::gui::ConfigEditor</name>
    <message>
        <source>Choices</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Ch&amp;oices</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>More choices</source>
        <translation>Другие настройки</translation>
    </message>
    <message>
        <source>Co&amp;mmands</source>
        <translation>К&amp;оманды</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Что показывать</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>&amp;Test Connection</source>
        <translation>&amp;Проверить связь</translation>
    </message>
    <message>
        <source>Try the other engine, the remote cache and the executor.</source>
        <translation>Проверить другой движок, удалённый кэш и исполнитель.</translation>
    </message>
    <message>
        <source>Build &amp;Anyway</source>
        <translation>&amp;Всё равно собрать</translation>
    </message>
    <message>
        <source>Start in spite of the errors.</source>
        <translation>Запустить, несмотря на ошибки.</translation>
    </message>
    <message>
        <source>&amp;Rehearse</source>
        <translation>&amp;Репетиция</translation>
    </message>
    <message>
        <source>Try these tools on a tiny CUDA project, in about a minute.</source>
        <translation>Опробовать эти инструменты на крошечном проекте CUDA примерно за минуту.</translation>
    </message>
    <message>
        <source>Se&amp;veral Pythons…</source>
        <translation>Н&amp;есколько Python…</translation>
    </message>
    <message>
        <source>Queue a build for each of several versions of Python.</source>
        <translation>Поставить в очередь по сборке для нескольких версий Python.</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Собрать</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Examining this machine…</source>
        <translation>Исследуется этот компьютер…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Все шаги</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Файл: %1</translation>
    </message>
    <message>
        <source>Ready to build.</source>
        <translation>Готово к сборке.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
</context>
<context>
    <name>tfb::gui::ConfigsPage</name>
    <message>
        <source>Configurations</source>
        <translation>Конфигурации</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>Со&amp;здать</translation>
    </message>
    <message>
        <source>From &amp;Preset</source>
        <translation>&amp;Шаблон</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>Коп&amp;ия</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Переименовать…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>И&amp;мпорт…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Экспорт</translation>
    </message>
    <message>
        <source>No configurations yet</source>
        <translation>Конфигураций пока нет</translation>
    </message>
    <message>
        <source>A configuration says what to build. A new one is filled in for this machine’s GPUs.</source>
        <translation>Конфигурация задаёт, что собирать. Новая заполняется под GPU этого компьютера.</translation>
    </message>
    <message>
        <source>New Configuration</source>
        <translation>Новая конфигурация</translation>
    </message>
    <message>
        <source>&amp;Configuration…</source>
        <translation>Конфи&amp;гурация…</translation>
    </message>
    <message>
        <source>&amp;Shell Script…</source>
        <translation>С&amp;ценарий оболочки…</translation>
    </message>
    <message>
        <source>&amp;Dockerfile…</source>
        <translation>Ф&amp;айл Dockerfile…</translation>
    </message>
    <message>
        <source>Com&amp;pose File…</source>
        <translation>Фа&amp;йл Compose…</translation>
    </message>
    <message>
        <source>Import a Configuration, Script or Dockerfile</source>
        <translation>Импорт конфигурации, сценария или Dockerfile</translation>
    </message>
    <message>
        <source>There is no configuration yet.</source>
        <translation>Конфигураций пока нет.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименование</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Новое имя:</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Удалить «%1»?</translation>
    </message>
    <message>
        <source>Its builds and wheels are kept.</source>
        <translation>Её сборки и wheel-пакеты останутся.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
</context>
<context>
    <name>tfb::gui::DetailsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Compare &amp;with:</source>
        <translation>&amp;Сравнить с:</translation>
    </message>
    <message>
        <source>The settings are the same.</source>
        <translation>Настройки одинаковы.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Build %1</source>
        <translation>Сборка %1</translation>
    </message>
    <message>
        <source>Peak memory: %1</source>
        <translation>Пик памяти: %1</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Настройка</translation>
    </message>
    <message>
        <source>This Build</source>
        <translation>Эта сборка</translation>
    </message>
    <message>
        <source>The Other</source>
        <translation>Другая</translation>
    </message>
    <message>
        <source>No other build</source>
        <translation>Без сравнения</translation>
    </message>
</context>
<context>
    <name>tfb::gui::EnvironmentsPage</name>
    <message>
        <source>Environments</source>
        <translation>Окружения</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Создать…</translation>
    </message>
    <message>
        <source>&amp;Add Folder…</source>
        <translation>&amp;Добавить папку…</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>&amp;Проверить</translation>
    </message>
    <message>
        <source>Import TensorFlow there, and compute on each GPU.</source>
        <translation>Импортировать там TensorFlow и посчитать на каждом GPU.</translation>
    </message>
    <message>
        <source>&amp;Undo Install…</source>
        <translation>&amp;Отменить установку…</translation>
    </message>
    <message>
        <source>Put back what the last install replaced.</source>
        <translation>Вернуть то, что заменила последняя установка.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>No environments found</source>
        <translation>Окружения не найдены</translation>
    </message>
    <message>
        <source>A wheel is installed into a virtual or conda environment, never into the system’s Python.</source>
        <translation>Wheel ставится в виртуальное окружение или окружение conda, но не в системный Python.</translation>
    </message>
    <message>
        <source>New Environment…</source>
        <translation>Новое окружение…</translation>
    </message>
    <message>
        <source>only the rehearsal</source>
        <translation>только репетиция</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>TensorFlow</source>
        <translation>TensorFlow</translation>
    </message>
    <message>
        <source>Add an Environment</source>
        <translation>Добавление окружения</translation>
    </message>
    <message>
        <source>Wait for the work below to finish.</source>
        <translation>Дождитесь окончания работы внизу.</translation>
    </message>
    <message>
        <source>There is no install to undo.</source>
        <translation>Нет установки, которую можно отменить.</translation>
    </message>
    <message>
        <source>There is no TensorFlow to verify.</source>
        <translation>Здесь нет TensorFlow для проверки.</translation>
    </message>
    <message>
        <source>It failed.</source>
        <translation>Не удалось.</translation>
    </message>
    <message>
        <source>Installing %1 into %2…</source>
        <translation>Установка %1 в %2…</translation>
    </message>
    <message>
        <source>Verifying %1…</source>
        <translation>Проверка %1…</translation>
    </message>
    <message>
        <source>Undo the last install in %1?</source>
        <translation>Отменить последнюю установку в %1?</translation>
    </message>
    <message>
        <source>What it replaced comes back.</source>
        <translation>То, что она заменила, вернётся.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить установку</translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation>Отмена установки…</translation>
    </message>
    <message>
        <source>Create and Install</source>
        <translation>Создать и установить</translation>
    </message>
    <message>
        <source>Making %1…</source>
        <translation>Создание %1…</translation>
    </message>
    <message>
        <source>The environment is ready.</source>
        <translation>Окружение готово.</translation>
    </message>
    <message>
        <source>Use a New Environment…</source>
        <translation>В новое окружение…</translation>
    </message>
    <message>
        <source>Upgrade Those Too</source>
        <translation>Обновить и их</translation>
    </message>
    <message>
        <source>Leave CUDA Out</source>
        <translation>Без CUDA</translation>
    </message>
    <message>
        <source>Install Anyway</source>
        <translation>Всё равно установить</translation>
    </message>
</context>
<context>
    <name>tfb::gui::FindingRow</name>
    <message>
        <source>Show in Log</source>
        <translation>Показать в журнале</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>Скопировать команду</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
</context>
<context>
    <name>tfb::gui::FindingsView</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
</context>
<context>
    <name>tfb::gui::LoadChart</name>
    <message>
        <source>CPU %1%</source>
        <translation>ЦП %1 %</translation>
    </message>
</context>
<context>
    <name>tfb::gui::LogPane</name>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>Поиск в журнале</translation>
    </message>
    <message>
        <source>Previous match (Shift+F3)</source>
        <translation>Предыдущее совпадение (Shift+F3)</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Предыдущее совпадение</translation>
    </message>
    <message>
        <source>Next match (F3)</source>
        <translation>Следующее совпадение (F3)</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Следующее совпадение</translation>
    </message>
    <message>
        <source>Regex</source>
        <translation>Рег. выр.</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Регистр</translation>
    </message>
    <message>
        <source>Which lines to show</source>
        <translation>Какие строки показывать</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>Все строки</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Совпадения</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>Только ошибки</translation>
    </message>
    <message>
        <source>±</source>
        <translation>±</translation>
    </message>
    <message>
        <source>Lines of context around each</source>
        <translation>Сколько строк показывать вокруг каждой</translation>
    </message>
    <message>
        <source>Lines of context</source>
        <translation>Строки контекста</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Выделить всё</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Сохранить как…</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Найти</translation>
    </message>
    <message>
        <source>&amp;Next Match</source>
        <translation>С&amp;ледующее совпадение</translation>
    </message>
    <message>
        <source>&amp;Previous Match</source>
        <translation>&amp;Предыдущее совпадение</translation>
    </message>
    <message>
        <source>Next &amp;Error</source>
        <translation>Сл&amp;едующая ошибка</translation>
    </message>
    <message>
        <source>Previous E&amp;rror</source>
        <translation>П&amp;редыдущая ошибка</translation>
    </message>
    <message>
        <source>&amp;Back to the Log</source>
        <translation>Верн&amp;уться к журналу</translation>
    </message>
    <message>
        <source>&amp;Wrap Long Lines</source>
        <translation>Перен&amp;осить длинные строки</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Крупнее</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Мельче</translation>
    </message>
    <message>
        <source>&amp;Usual Size</source>
        <translation>О&amp;бычный размер</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln строка</numerusform>
            <numerusform>%Ln строки</numerusform>
            <numerusform>%Ln строк</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the Log</source>
        <translation>Сохранение журнала</translation>
    </message>
</context>
<context>
    <name>tfb::gui::LoginsDialog</name>
    <message>
        <source>Logins</source>
        <translation>Учётные данные</translation>
    </message>
    <message>
        <source>Secrets are kept in the desktop’s keychain. Each goes only to its own host.</source>
        <translation>Секреты хранятся в связке ключей рабочего стола. Каждый отправляется только своему узлу.</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>&amp;Для:</translation>
    </message>
    <message>
        <source>&amp;Host:</source>
        <translation>&amp;Узел:</translation>
    </message>
    <message>
        <source>example.org:8443</source>
        <translation>example.org:8443</translation>
    </message>
    <message>
        <source>&amp;User:</source>
        <translation>&amp;Пользователь:</translation>
    </message>
    <message>
        <source>&amp;Secret:</source>
        <translation>&amp;Секрет:</translation>
    </message>
    <message>
        <source>A password or token; for a cache without a user, a whole header</source>
        <translation>Пароль или токен; для кэша без пользователя — заголовок целиком</translation>
    </message>
    <message>
        <source>Fo&amp;rget</source>
        <translation>&amp;Забыть</translation>
    </message>
    <message>
        <source>S&amp;ave Login</source>
        <translation>С&amp;охранить</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>З&amp;акрыть</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Для</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Узел</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
    </message>
    <message>
        <source>There is no login yet.</source>
        <translation>Учётных данных пока нет.</translation>
    </message>
    <message>
        <source>The secret is not in a keychain, so it is kept only until TF Builder is closed.</source>
        <translation>Секрет не в связке ключей, поэтому хранится лишь до закрытия TF Builder.</translation>
    </message>
</context>
<context>
    <name>tfb::gui::MachinePage</name>
    <message>
        <source>This machine</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>&amp;Detect Again</source>
        <translation>&amp;Определить заново</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>Save a description of this machine, to build for it elsewhere.</source>
        <translation>Сохранить описание этого компьютера, чтобы собирать для него в другом месте.</translation>
    </message>
    <message>
        <source>&amp;Import Another…</source>
        <translation>&amp;Импорт другого…</translation>
    </message>
    <message>
        <source>Load another machine’s description, so that configurations can target it.</source>
        <translation>Загрузить описание другого компьютера, чтобы выбирать его целью конфигураций.</translation>
    </message>
    <message>
        <source>What should I build?</source>
        <translation>Что мне собрать?</translation>
    </message>
    <message>
        <source>&amp;Release:</source>
        <translation>&amp;Выпуск:</translation>
    </message>
    <message>
        <source>Install Official</source>
        <translation>Установить официальный</translation>
    </message>
    <message>
        <source>&amp;Build for This Machine</source>
        <translation>&amp;Собрать для него</translation>
    </message>
    <message>
        <source>What was detected</source>
        <translation>Что обнаружено</translation>
    </message>
    <message>
        <source>Forge&amp;t</source>
        <translation>&amp;Забыть</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Новейший</translation>
    </message>
    <message>
        <source>This machine is still being examined.</source>
        <translation>Этот компьютер ещё исследуется.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Поиск…</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Неизвестно</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Examining this machine…</source>
        <translation>Исследуется этот компьютер…</translation>
    </message>
    <message>
        <source>Other machines that configurations can target: %1</source>
        <translation>Другие компьютеры, которые можно выбрать целью: %1</translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation>Забыть «%1»?</translation>
    </message>
    <message>
        <source>Configurations that target it will need another.</source>
        <translation>Конфигурациям, нацеленным на него, понадобится другой.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Забыть</translation>
    </message>
    <message>
        <source>Export This Machine</source>
        <translation>Экспорт этого компьютера</translation>
    </message>
    <message>
        <source>Import Another Machine</source>
        <translation>Импорт другого компьютера</translation>
    </message>
    <message>
        <source>Machines (*.json)</source>
        <translation>Компьютеры (*.json)</translation>
    </message>
    <message>
        <source>Get Te&amp;nsorFlow %1…</source>
        <translation>Пол&amp;учить TensorFlow %1…</translation>
    </message>
</context>
<context>
    <name>tfb::gui::MainWindow</name>
    <message>
        <source>TF Builder</source>
        <translation>TF Builder</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Configurations</source>
        <translation>Конфигурации</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Сборки</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>Wheel-пакеты</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>Окружения</translation>
    </message>
    <message>
        <source>No keychain has the secret for %1. Enter it:</source>
        <translation>В связке ключей нет секрета для %1. Введите его:</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;New Configuration</source>
        <translation>&amp;Новая конфигурация</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open a Log, Wheel or Configuration</source>
        <translation>Открыть журнал, wheel или конфигурацию</translation>
    </message>
    <message>
        <source>&amp;Logins…</source>
        <translation>&amp;Учётные данные…</translation>
    </message>
    <message>
        <source>&amp;Disk Space…</source>
        <translation>&amp;Место на диске…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Параметры…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>Пере&amp;ход</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>О&amp;бновить</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Справ&amp;ка</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>О про&amp;грамме</translation>
    </message>
    <message>
        <source>The build may fail, or give another wheel. Start it all the same?</source>
        <translation>Сборка может завершиться ошибкой или дать другой wheel. Всё равно начать?</translation>
    </message>
    <message>
        <source>Build Anyway</source>
        <translation>Всё равно собрать</translation>
    </message>
</context>
<context>
    <name>tfb::gui::MatrixDialog</name>
    <message>
        <source>Build for Several Pythons</source>
        <translation>Сборка для нескольких Python</translation>
    </message>
    <message>
        <source>One build is queued for each version of Python. They share what does not depend on it.</source>
        <translation>Для каждой версии Python в очередь ставится своя сборка. То, что от версии не зависит, у них общее.</translation>
    </message>
</context>
<context>
    <name>tfb::gui::NewEnvironmentDialog</name>
    <message>
        <source>New Environment</source>
        <translation>Новое окружение</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Папка:</translation>
    </message>
    <message>
        <source>&amp;Python:</source>
        <translation>&amp;Версия Python:</translation>
    </message>
    <message>
        <source>Any version</source>
        <translation>Любая версия</translation>
    </message>
    <message>
        <source>Make a &amp;conda environment</source>
        <translation>&amp;Создать окружение conda</translation>
    </message>
</context>
<context>
    <name>tfb::gui::OverviewStrip</name>
    <message>
        <source>Steps in grey, matches in yellow and errors in red</source>
        <translation>Шаги — серым, совпадения — жёлтым, ошибки — красным</translation>
    </message>
</context>
<context>
    <name>tfb::gui::PickEditor</name>
    <message>
        <source>The newest that fits</source>
        <translation>Новейший подходящий</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Вкл.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
</context>
<context>
    <name>tfb::gui::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Язык:</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Как на рабочем столе</translation>
    </message>
    <message>
        <source>C&amp;olours:</source>
        <translation>&amp;Цвета:</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлые</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмные</translation>
    </message>
    <message>
        <source>Both take effect at the next start.</source>
        <translation>И то и другое подействует при следующем запуске.</translation>
    </message>
    <message>
        <source>&amp;Wheels to keep:</source>
        <translation>&amp;Хранить wheel-пакетов:</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>After a build, older wheels of its configuration go to the trash, unless they have a note.</source>
        <translation>После сборки старые wheel-пакеты её конфигурации уходят в корзину, если у них нет заметки.</translation>
    </message>
    <message>
        <source>&amp;Keep the machine awake during a build</source>
        <translation>&amp;Не давать компьютеру уснуть во время сборки</translation>
    </message>
    <message>
        <source>&amp;Notify me when a build ends</source>
        <translation>&amp;Уведомлять об окончании сборки</translation>
    </message>
</context>
<context>
    <name>tfb::gui::SetEditor</name>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Keep PTX for Newer GPUs</source>
        <translation>Оставить PTX для более новых GPU</translation>
    </message>
    <message>
        <source>Portable: Any x86-64 Processor</source>
        <translation>Переносимо: любой процессор x86-64</translation>
    </message>
    <message>
        <source>Native: All That the Builder Has</source>
        <translation>Всё, что есть у сборщика</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
</context>
<context>
    <name>tfb::gui::ValueEditor</name>
    <message>
        <source>Add…</source>
        <translation>Добавить…</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Обзор…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Автоматически: %1</translation>
    </message>
</context>
<context>
    <name>tfb::gui::WheelActions</name>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>Export as an &amp;Index…</source>
        <translation>Э&amp;кспорт как индекс…</translation>
    </message>
    <message>
        <source>&amp;Note…</source>
        <translation>&amp;Заметка…</translation>
    </message>
    <message>
        <source>&amp;Verify the File</source>
        <translation>&amp;Проверить файл</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>&amp;В корзину</translation>
    </message>
    <message>
        <source>&amp;Rebuild</source>
        <translation>П&amp;ересобрать</translation>
    </message>
    <message>
        <source>Rebuild &amp;and Install</source>
        <translation>Пе&amp;ресобрать и установить</translation>
    </message>
    <message>
        <source>Make the &amp;List Again</source>
        <translation>&amp;Составить список заново</translation>
    </message>
    <message>
        <source>Reading the stored files…</source>
        <translation>Чтение хранимых файлов…</translation>
    </message>
    <message>
        <source>The list was made again.</source>
        <translation>Список составлен заново.</translation>
    </message>
    <message>
        <source>No wheel is selected.</source>
        <translation>Wheel не выбран.</translation>
    </message>
    <message>
        <source>This wheel has no build record.</source>
        <translation>У этого wheel нет записи о сборке.</translation>
    </message>
    <message>
        <source>No environment has the right Python. Make a new one.</source>
        <translation>Нет окружения с нужным Python. Создайте новое.</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Куда экспортировать</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Экспортировано в %1.</translation>
    </message>
    <message>
        <source>Give pip or uv this as --extra-index-url, or serve the folder: %1</source>
        <translation>Передайте это pip или uv как --extra-index-url либо опубликуйте папку: %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>A wheel with a note is never removed to make room:</source>
        <translation>Wheel с заметкой не удаляется ради места:</translation>
    </message>
    <message>
        <source>Moving to the trash…</source>
        <translation>Перемещение в корзину…</translation>
    </message>
    <message numerus="yes">
        <source>%n wheel(s) went to the desktop’s trash, and can be restored from there.</source>
        <translation>
            <numerusform>%n wheel-пакет перемещён в корзину; оттуда его можно восстановить.</numerusform>
            <numerusform>%n wheel-пакета перемещены в корзину; оттуда их можно восстановить.</numerusform>
            <numerusform>%n wheel-пакетов перемещены в корзину; оттуда их можно восстановить.</numerusform>
        </translation>
    </message>
    <message>
        <source>A&amp;dapt for This Machine</source>
        <translation>А&amp;даптировать для этой машины</translation>
    </message>
    <message>
        <source>The wheel holds no code for GPUs.</source>
        <translation>В wheel нет кода для GPU.</translation>
    </message>
</context>
<context>
    <name>tfb::gui::WheelsPage</name>
    <message>
        <source>Wheels</source>
        <translation>Wheel-пакеты</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Filter the wheels</source>
        <translation>Фильтр wheel-пакетов</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Добавить…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>&amp;В корзину</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Ещё</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержимое</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>Где он работает</translation>
    </message>
    <message>
        <source>Where It Runs</source>
        <translation>Где он работает</translation>
    </message>
    <message>
        <source>How it was made</source>
        <translation>Как он собран</translation>
    </message>
    <message>
        <source>How It Was Made</source>
        <translation>Как он собран</translation>
    </message>
    <message>
        <source>Install i&amp;nto:</source>
        <translation>&amp;Установить в:</translation>
    </message>
    <message>
        <source>No environment fits this wheel</source>
        <translation>Нет окружения, подходящего этому wheel</translation>
    </message>
    <message>
        <source>With C&amp;UDA</source>
        <translation>В&amp;месте с CUDA</translation>
    </message>
    <message>
        <source>Also install the CUDA libraries that the wheel was built against, about 3 GB, so that it needs only the driver.</source>
        <translation>Также установить библиотеки CUDA, с которыми собран wheel (около 3 ГБ), чтобы ему хватало одного драйвера.</translation>
    </message>
    <message>
        <source>New En&amp;vironment…</source>
        <translation>&amp;Новое окружение…</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>У&amp;становить</translation>
    </message>
    <message>
        <source>No wheels yet</source>
        <translation>Wheel-пакетов пока нет</translation>
    </message>
    <message>
        <source>Each finished build puts its wheel here, with a record of how it was made.</source>
        <translation>Каждая завершённая сборка кладёт сюда свой wheel с записью о том, как он собран.</translation>
    </message>
    <message>
        <source>Choose a Configuration</source>
        <translation>Выбрать конфигурацию</translation>
    </message>
    <message>
        <source>Add a Wheel</source>
        <translation>Добавление wheel</translation>
    </message>
    <message>
        <source>Wheels (*.whl)</source>
        <translation>Wheel-пакеты (*.whl)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версия</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>CUDA</source>
        <translation>CUDA</translation>
    </message>
    <message>
        <source>GPU code</source>
        <translation>Код для GPU</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Конфигурация</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Добавлен</translation>
    </message>
    <message>
        <source>Machine or Environment</source>
        <translation>Компьютер или окружение</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>No wheel is selected.</source>
        <translation>Wheel не выбран.</translation>
    </message>
    <message>
        <source>%1 (%2, Python %3)</source>
        <translation>%1 (%2, Python %3)</translation>
    </message>
    <message>
        <source>This is a C or C++ library. Export it and unpack it.</source>
        <translation>Это библиотека C или C++. Экспортируйте и распакуйте её.</translation>
    </message>
    <message>
        <source>No environment has the right Python. Make a new one.</source>
        <translation>Нет окружения с нужным Python. Создайте новое.</translation>
    </message>
</context>
</TS>
