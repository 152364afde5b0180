package jury.publish;

/**
 * Who reads what is published.
 *
 * @param owner whether it is one contestant, who reads only their own results
 * @param revealed whether the secret cases are secret no more
 */
record Audience(boolean owner, boolean revealed) {}
