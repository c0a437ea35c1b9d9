int slice_answer(void)
{
    return 42;
}
