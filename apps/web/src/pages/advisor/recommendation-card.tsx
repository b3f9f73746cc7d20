import { Link } from '@tanstack/react-router'
import type { Recommendation } from '@tidemark/contract/pages/savings'
import type { ReactNode } from 'react'
import { useApi } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { Command } from '../../components/command.tsx'
import { Loaded } from '../../components/states.tsx'

export function RecommendationCard(): ReactNode {
  return (
    <Card title="Recommended setting">
      <Loaded query={useApi<Recommendation>('recommendation')} what="the recommendation" height={20}>
        {({ headline, change }) => (
          <div className="grid gap-2">
            <p>
              {headline} {change && `That is sooner than now. ${change.remedy}`}{' '}
              <Link to="/cost" search={{ view: 'what-if' }} className="link">
                See why
              </Link>
            </p>
            {change?.paste && <Command command={change.paste} />}
          </div>
        )}
      </Loaded>
    </Card>
  )
}
