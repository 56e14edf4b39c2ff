public class Broken
{
    public int Size = "two"; // expect-error
}
