"""Short proofs and explanations, in Markdown."""

NEVER_NEGATIVE = r"""
Say the left child has a share $s$ of the examples, and the children's fractions of ones are $p_L$ and $p_R$.

1. The parent holds both children, so its fraction of ones is $p = s\,p_L + (1-s)\,p_R$.
2. The weighted entropy $s\,H(p_L) + (1-s)\,H(p_R)$ is the same mix of the two heights. So at $p$ it lies on
   the chord: the straight line between the two children.
3. The curve bends down everywhere: its second derivative, $-1/(p(1-p)\ln 2)$, is negative.
   So every chord lies under it.

The gain is the curve less the chord, so it is never negative. This is Jensen's inequality. The gap closes
only when a child is empty or $p_L = p_R$, that is, when the label is independent of the side.

Nothing here limits one child: the end of a chord can be higher than the curve above its middle.
"""

AT_MOST_LOG_K = r"""
Entropy is an average of logarithms: $H = \sum_i p_i \log_2 (1/p_i)$. Here $p_i$ is the share of the $i$th class,
or value of the label, and $k$ of them occur.

The logarithm bends down, so an average of logarithms is at most the logarithm of the average:

$$H \le \log_2 \sum_i p_i \cdot \frac{1}{p_i} = \log_2 k.$$

The two sides are equal only when every $1/p_i$ is the same. So two classes reach 1 bit, at $p = 1/2$.
"""

CHAIN_RULE = r"""
The chain rule says that the doubt about two things is the doubt about one, plus what is then left about the other.

A cell's probability is that of its branch times that of its class within the branch:
$P(w, y) = P(w)\,P(y \mid w)$.

Take $-\log_2$ of both sides, and the product becomes a sum of two surprisals. Average over all the cells:

$$H(Y,W) = H(W) + H(Y \mid W).$$

Starting from the columns gives $H(Y,W) = H(Y) + H(W \mid Y)$ instead. Set the two equal and rearrange:
$H(Y) - H(Y \mid W) = H(W) - H(W \mid Y)$. Each tells the same number of bits about the other.
"""

SIX_ARE_TOO_FEW = r"""
Fix any strategy. Six yes/no answers can come out in only $2^6 = 64$ ways, and each way ends in one guess.

So at most 64 of the 128 students are ever named. If all are equally likely, the strategy wins at most half
of the time. Seven answers come out in 128 ways, and halving the candidates each time uses them all.
"""

WHY_A_LOGARITHM = r"""
Hide one of 128 students, and also toss a coin. There are now $128 \times 2 = 256$ equally likely outcomes.

Finding the student takes 7 questions and the coin takes 1, so both take $7 + 1 = 8$.

When two things tell nothing about each other, their probabilities multiply, but their questions add. A logarithm is
what turns
a product into a sum: $\log_2 256 = \log_2 128 + \log_2 2$. Its base is 2 because an answer has two values.
"""

WHEN_ZERO = r"""
Each value of the label, with its share $p$, adds $p \log_2 (1/p)$ to the entropy. That is never negative.

It is 0 at $p = 1$, since a sure thing is no surprise. It also goes to 0 as $p$ does: a very rare value is a large
surprise, but $p$ shrinks faster than the surprise grows. So we agree that $0 \log_2 0 = 0$, and a value that never
occurs adds nothing.

For any $p$ in between, it is positive. So $H = 0$ just when one value is certain.
"""

LEAST_LEFT = r"""
Every attribute's gain is $H(Y) - H(Y \mid W)$, and $H(Y)$ is counted on the same rows before any of them is tried.

So the attribute with the most gain is the one with the least $H(Y \mid W)$: the one that leaves the least doubt.
To find only the winner by hand, you can skip $H(Y)$.
"""

ABOUT_TREES = r"""
**Gains at two nodes cannot be compared.** Each is a fall from its own parent's entropy, on its own rows. A node
of two unlike rows gains a whole bit from any split that parts them, and that says little about the attribute.

**Training is slow, and a prediction is quick.** Growing scores every attribute at every node, so each level of the
tree reads the whole table again. A prediction only answers one question a level. Predicting by the nearest
neighbours, the most similar rows, is the reverse: no training, and a search of the table for each prediction.

**ID3, C4.5 and CART** all take the best split of the moment and never go back, so none is sure to find the
smallest tree. ID3 scores by gain. C4.5 scores by gain ratio, cuts numbers and prunes. CART scores by Gini, and
always splits in two. Pick one under “Algorithm”.
"""
